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


## Before the move: itself in red, the better one in green, and the pieces concerned.
static func compare(explanation: XiangqiExplanation) -> PackedStringArray:
	var found := _rings(explanation.points)
	found.append("R" + explanation.played)
	if explanation.best:
		found.append("G" + explanation.best)
	return found


## After the move: the pieces concerned, and the reply that punishes it or the move that was missed.
static func refute(explanation: XiangqiExplanation) -> PackedStringArray:
	var found := _rings(explanation.points_after)
	if explanation.line:
		found.append(("G" if explanation.instead else "R") + explanation.line[0])
	return found


static func _rings(points: PackedStringArray) -> PackedStringArray:
	return PackedStringArray(Array(points).map(func(square: String) -> String: return "Y" + square))


func _ready() -> void:
	board.changed.connect(queue_redraw)
	board.gui_input.connect(_on_board_input)


func _paint() -> void:
	# The longest first, so that none hides a shorter one on the same line.
	var ordered := Array(shapes)
	ordered.sort_custom(func(one: String, other: String) -> bool: return _span(one) > _span(other))
	for shape: String in ordered:
		var color := Color(COLORS[shape[0]], 0.85)
		if shape.length() > 3:
			arrow(shape.substr(1, 2), shape.right(2), color, 0.085)
		else:
			circle(point(shape.right(2)), 0.48, color, 0.08)


func _span(shape: String) -> float:
	return point(shape.substr(1, 2)).distance_to(point(shape.right(2)))


func _on_board_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if not click or click.button_index != (MOUSE_BUTTON_LEFT if pen else MOUSE_BUTTON_RIGHT):
		return
	var square := board.get_square_at(click.position)
	if not click.pressed and _from and square:
		var color := pen if pen else "GRBY"[int(click.shift_pressed) + 2 * int(click.alt_pressed)]
		drawn.emit(color + _from + (square if square != _from else ""))
	_from = square if click.pressed else ""
