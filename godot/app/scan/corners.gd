class_name Corners
extends Control
## A picture with four rings to drag, and the outline that they make.

const RADIUS := 18.0
const INK := Color("1f8fff")
## In a picture without a board, how far in from its edges the rings begin.
const INSET := 0.15
const KEY_STEP := 4.0

## In the picture's pixels, clockwise at first.
var points := PackedVector2Array()

var _texture: ImageTexture
## The ring that a drag or the arrow keys move.
var _held := 0


func _draw() -> void:
	if not _texture:
		return
	var to_own := _placing()
	draw_texture_rect(_texture, to_own * Rect2(Vector2.ZERO, _texture.get_size()), false)
	var shown := to_own * points
	draw_polyline(shown + shown.slice(0, 1), INK, 2.0, true)
	for index in shown.size():
		var width := 5.0 if index == _held and has_focus() else 3.0
		draw_circle(shown[index], RADIUS, Color.WHITE, false, width + 3, true)
		draw_circle(shown[index], RADIUS, INK, false, width, true)


func _gui_input(event: InputEvent) -> void:
	if not _texture:
		return
	var mouse := event as InputEventMouse
	if mouse and mouse.button_mask & MOUSE_BUTTON_MASK_LEFT:
		var at := _placing().affine_inverse() * mouse.position
		if mouse.is_pressed():
			var distances := Array(points).map(at.distance_to)
			_held = distances.find(distances.min())
		_move_to(at)
	elif event.is_action_pressed(&"ui_accept"):
		_held = (_held + 1) % points.size()
		_move_to(points[_held])
	elif event is InputEventKey and event.is_pressed():
		var ways := {
			KEY_LEFT: Vector2.LEFT,
			KEY_RIGHT: Vector2.RIGHT,
			KEY_UP: Vector2.UP,
			KEY_DOWN: Vector2.DOWN
		}
		var way: Vector2 = ways.get((event as InputEventKey).keycode, Vector2.ZERO)
		if way:
			_move_to(points[_held] + way * KEY_STEP / _placing().x.x)


func show_picture(image: Image, corners: PackedVector2Array) -> void:
	_texture = ImageTexture.create_from_image(image) if image else null
	points = corners.duplicate()
	if image and corners.is_empty():
		for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]:
			points.append(corner.lerp(Vector2(0.5, 0.5), 2 * INSET) * _texture.get_size())
	queue_redraw()


## Where a pixel of the picture is shown.
func place_of(pixel: Vector2) -> Vector2:
	return _placing() * pixel


func _move_to(pixel: Vector2) -> void:
	points[_held] = pixel.clamp(Vector2.ZERO, _texture.get_size())
	accept_event()
	queue_redraw()


## From the picture's pixels to this control's, with room for a ring at the edge.
func _placing() -> Transform2D:
	var fits := (size - Vector2.ONE * RADIUS).max(Vector2.ONE) / _texture.get_size()
	var zoom := Vector2.ONE * minf(fits.x, fits.y)
	return Transform2D(0, zoom, 0, (size - zoom * _texture.get_size()) / 2)
