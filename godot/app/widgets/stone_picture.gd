class_name StonePicture
extends Control
## A row of stones, drawn as on the board. They overlap when there are many.

## From one stone to the next, in stones, while there is room.
@export var spacing := 0.8

## FEN letters, upper case for Red.
var letters := "":
	set(to):
		letters = to
		queue_redraw()
var look: BoardTheme:
	set(to):
		look = to
		queue_redraw()


static func draw_stone(canvas: CanvasItem, stones: BoardTheme, letter: String, cell: Rect2) -> void:
	canvas.draw_texture_rect(stones.stone, cell, false)
	canvas.draw_texture_rect(stones.get_face(letter), cell, false)


func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE


func _draw() -> void:
	var width := minf(size.x, size.y)
	var step := minf(width * spacing, (size.x - width) / maxi(letters.length() - 1, 1))
	var left := (size.x - width) / 2 if size.x < size.y * 2 else 0.0
	for index in letters.length() if look else 0:
		var cell := Rect2(left + index * step, (size.y - width) / 2, width, width)
		draw_stone(self, look, letters[index], cell)
