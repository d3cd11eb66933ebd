class_name Doubts
extends Control
## Lies over the editor's board. It rings the points of a picture that may be wrong, where a tap
## tries the next reading, and can show the picture in the board's place.

signal tapped(point: String)

const INK := Color("e08a00")

@export var board: GameMain

var points := PackedStringArray():
	set(to):
		points = to
		queue_redraw()
## The straightened picture, while it is to cover the board.
var cover: Texture2D:
	set(to):
		cover = to
		queue_redraw()


func _ready() -> void:
	board.changed.connect(queue_redraw)


func _draw() -> void:
	if cover:
		var grid := Rect2(board.get_square_position("a0"), Vector2.ZERO)
		grid = grid.expand(board.get_square_position("i9"))
		draw_texture_rect(cover, grid.grow(_cell() / 2), false)
	for point in points:
		draw_circle(
			board.get_square_position(point), _cell() * 0.5, INK, false, _cell() * 0.09, true
		)


func _has_point(at: Vector2) -> bool:
	return _point_at(at) != ""


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		if _point_at(click.position):
			tapped.emit(_point_at(click.position))


func _point_at(at: Vector2) -> String:
	for point in points:
		if board.get_square_position(point).distance_to(at) < _cell() / 2:
			return point
	return ""


func _cell() -> float:
	return board.get_square_position("a0").distance_to(board.get_square_position("b0"))
