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


## [param gaps] are left at the tail and the head, as far as a short arrow has room.
func arrow(
	from: String, to: String, color: Color, half_width: float, gaps := Vector2(0.25, 0.08)
) -> void:
	var length := point(from).distance_to(point(to)) / pitch - gaps.y
	var neck := length - half_width * 4.4
	var outline := PackedVector2Array(
		[
			Vector2(minf(gaps.x, neck - 0.1), half_width),
			Vector2(neck, half_width),
			Vector2(neck, half_width * 2.9),
			Vector2(length, 0)
		]
	)
	for index: int in [2, 1, 0]:
		outline.append(outline[index] * Vector2(1, -1))
	var zoom := begin_pixels()
	var angle := point(from).angle_to_point(point(to))
	outline = Transform2D(angle, Vector2.ONE * pitch * zoom, 0, point(from) * zoom) * outline
	draw_colored_polygon(outline, color)
	outline.append(outline[0])
	draw_polyline(outline, Color(color, color.a * 0.7), 0.5, true)
	end_pixels()
