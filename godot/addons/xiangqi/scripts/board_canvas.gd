@tool
extends Node2D
## A layer of the board that is drawn as vectors, and so is sharp at any size.

@export var board: GameMain

var pitch: float:
	get:
		return board.get_pitch()

var look: BoardTheme:
	get:
		return board.board_theme


func _draw() -> void:
	if look and pitch > 0:
		_paint()


func _paint() -> void:
	pass


func point(square: String) -> Vector2:
	return board.get_square_position(square)


func box(corner: String, opposite: String) -> Rect2:
	return Rect2(point(corner), Vector2.ZERO).expand(point(opposite))


## The size of one screen pixel in this layer's coordinates.
func pixel() -> float:
	var to_screen := get_viewport().get_final_transform() * get_global_transform_with_canvas()
	return 1.0 / maxf(to_screen.get_scale().x, 0.01)


## Draws in screen pixels until [method end_pixels], so that smoothed edges stay one pixel wide.
func begin_pixels() -> float:
	draw_set_transform(Vector2.ZERO, 0, Vector2.ONE * pixel())
	return 1.0 / pixel()


func end_pixels() -> void:
	draw_set_transform(Vector2.ZERO)


## Sizes are in pitches. Without a [param width] the circle is filled.
func circle(at: Vector2, radius: float, color: Color, width := -1.0) -> void:
	var zoom := begin_pixels()
	var stroke := width * pitch * zoom if width > 0 else -1.0
	draw_circle(at * zoom, radius * pitch * zoom, color, width < 0, stroke, true)
	end_pixels()


func line(from: Vector2, to: Vector2, color: Color, width: float) -> void:
	var zoom := begin_pixels()
	draw_line(from * zoom, to * zoom, color, width * pitch * zoom, true)
	end_pixels()
