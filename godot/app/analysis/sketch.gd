@tool
class_name Sketch
extends "res://addons/xiangqi/scripts/board_canvas.gd"
## Coloured arrows and circles over a board. The right button draws them, or a finger with a pen.

## Like "Gh2e2" or "Re6".
signal drawn(shape: String)

const COLORS: Dictionary[String, Color] = {
	"G": Color("1e7d3c"), "R": Color("d2261b"), "B": Color("1f5fbf"), "Y": Color("e08a00")
}

var shapes := PackedStringArray():
	set(to):
		shapes = to
		queue_redraw()
## The colour that a finger draws in. Without one it moves the stones.
var pen := "":
	set(to):
		pen = to
		board.interactive = pen == ""

var _from := ""


## The played move in red beside the better one in green.
static func compare(explanation: XiangqiExplanation) -> PackedStringArray:
	var better: Array = ["G" + explanation.best] if explanation.best else []
	return better + ["R" + explanation.played]


## The reply that punishes the move, or else the move that was missed.
static func refute(explanation: XiangqiExplanation) -> PackedStringArray:
	if explanation.line.is_empty():
		return []
	return [("G" if explanation.instead else "R") + explanation.line[0]]


func _ready() -> void:
	board.changed.connect(queue_redraw)
	board.gui_input.connect(_on_board_input)


func _paint() -> void:
	for shape in shapes:
		var color := Color(COLORS[shape[0]], 0.85)
		if shape.length() > 3:
			arrow(shape.substr(1, 2), shape.right(2), color, 0.085)
		else:
			circle(point(shape.right(2)), 0.48, color, 0.08)


func _on_board_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if not click or click.button_index != (MOUSE_BUTTON_LEFT if pen else MOUSE_BUTTON_RIGHT):
		return
	var square := board.get_square_at(click.position)
	if not click.pressed and _from and square:
		var color := pen if pen else "GRBY"[int(click.shift_pressed) + 2 * int(click.alt_pressed)]
		drawn.emit(color + _from + (square if square != _from else ""))
	_from = square if click.pressed else ""
