class_name Scroller
extends Control
## The base of lists that draw only the rows in sight, and so scroll as smoothly at any length.

const DRAG_THRESHOLD := 10.0
const WHEEL_STEP := 60.0
## The share of a fling's speed that is left after a second.
const FRICTION := 0.04
const RESTING_SPEED := 20.0
const BAR_WIDTH := 5.0
const BAR_REACH := 16.0
const SHORTEST_BAR := 32.0

var offset := 0.0:
	set(to):
		offset = clampf(to, 0, maxf(_content_length() - size[_axis()], 0))
		queue_redraw()

var _pressed_at := Vector2.INF
var _is_dragging := false
var _holds_bar := false
var _speed := 0.0


func _init() -> void:
	clip_contents = true
	focus_mode = Control.FOCUS_ALL
	set_process(false)


func _process(delta: float) -> void:
	var before := offset
	offset += _speed * delta
	_speed *= pow(FRICTION, delta)
	set_process(absf(_speed) > RESTING_SPEED and offset != before)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		_on_button(event)
	elif event is InputEventMouseMotion and _pressed_at.is_finite():
		_on_drag(event)
	elif event is InputEventPanGesture:
		offset += (event as InputEventPanGesture).delta[_axis()] * WHEEL_STEP / 4
	elif _on_key(Keys.action_of(event)):
		accept_event()


func _draw() -> void:
	_draw_rows()
	var length := _content_length()
	if _axis() == Vector2.AXIS_Y and length > size.y:
		var top := offset / (length - size.y) * (size.y - _bar_length())
		var bar := Rect2(size.x - BAR_WIDTH, top, BAR_WIDTH, _bar_length())
		draw_style_box(get_theme_stylebox(&"grabber", &"VScrollBar"), bar)
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"List"), Rect2(Vector2.ZERO, size))


## Scrolls as little as brings that stretch of the content into sight.
func reveal(from: float, to: float) -> void:
	offset = minf(maxf(offset, to - size[_axis()]), from)


func ink(color: StringName) -> Color:
	return get_theme_color(color, &"Palette")


func width_of(text: String, style: StringName) -> float:
	return (
		Fit
		. extent(get_theme_font(&"font", style), text, get_theme_font_size(&"font_size", style), -1)
		. x
	)


## One line, centred on the height of [param cell]. It shrinks a little to fit, and then is cut.
func write(
	text: String,
	cell: Rect2,
	color: StringName,
	alignment := HORIZONTAL_ALIGNMENT_LEFT,
	style := &"Label",
	smallest := Fit.SMALLEST
) -> void:
	var shown := Words.one_line(text)
	var font_size := get_theme_font_size(&"font_size", style)
	var line := TextLine.new()
	line.add_string(shown, get_theme_font(&"font", style), font_size)
	var fitting := maxi(floori(font_size * cell.size.x / maxf(line.get_line_width(), 1)), smallest)
	if fitting < font_size:
		line.clear()
		line.add_string(shown, get_theme_font(&"font", style), fitting)
	line.width = cell.size.x
	line.alignment = alignment
	line.draw(
		get_canvas_item(),
		cell.position + Vector2(0, (cell.size.y - line.get_size().y) / 2),
		ink(color)
	)


func _axis() -> int:
	return Vector2.AXIS_Y


func _content_length() -> float:
	return 0.0


func _draw_rows() -> void:
	pass


func _on_tap(_at: Vector2) -> void:
	pass


func _on_key(_action: StringName) -> bool:
	return false


func _on_button(click: InputEventMouseButton) -> void:
	if click.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN] and click.pressed:
		offset += WHEEL_STEP * (1 if click.button_index == MOUSE_BUTTON_WHEEL_DOWN else -1)
		accept_event()
	elif click.button_index == MOUSE_BUTTON_LEFT and click.pressed:
		_pressed_at = click.position
		# A touch that stops a fling chooses nothing.
		_is_dragging = is_processing() and absf(_speed) > RESTING_SPEED * 5
		_holds_bar = _axis() == Vector2.AXIS_Y and click.position.x > size.x - BAR_REACH
		_speed = 0
	elif click.button_index == MOUSE_BUTTON_LEFT and _pressed_at.is_finite():
		_pressed_at = Vector2.INF
		set_process(_is_dragging)
		if not _is_dragging and not click.canceled:
			_on_tap(click.position)


func _on_drag(motion: InputEventMouseMotion) -> void:
	_is_dragging = _is_dragging or motion.position.distance_to(_pressed_at) > DRAG_THRESHOLD
	set_process(false)
	if _is_dragging and _holds_bar:
		var share := (motion.position.y - _bar_length() / 2) / maxf(size.y - _bar_length(), 1)
		offset = share * (_content_length() - size.y)
	elif _is_dragging:
		offset -= motion.relative[_axis()]
		_speed = -motion.velocity[_axis()]


func _bar_length() -> float:
	return clampf(size.y * size.y / maxf(_content_length(), 1), minf(SHORTEST_BAR, size.y), size.y)
