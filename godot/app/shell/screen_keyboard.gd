class_name ScreenKeyboard
extends Node
## Keeps the field that is being typed in above a phone's keyboard.
##
## Dialogs shrink to the room that is left. Where that is not enough, the whole picture slides up.

const MARGIN := 4.0

@export var dialogs: DialogStack

## Gives the keyboard's height in window pixels. It is invalid where there is no such keyboard.
var measure := Callable()

var _field: Control
var _height := 0.0


func _ready() -> void:
	if WebPage.bridge:
		measure = func() -> float: return WebPage.bridge.keyboardHeight()
	elif DisplayServer.has_feature(DisplayServer.FEATURE_VIRTUAL_KEYBOARD):
		measure = DisplayServer.virtual_keyboard_get_height
	get_viewport().gui_focus_changed.connect(_on_focus_changed)
	set_process(false)


func _exit_tree() -> void:
	_slide_up(0)


## Nothing signals that the keyboard has moved, so it is measured while a field has the focus.
func _process(_delta: float) -> void:
	# A button that takes the focus from a field must stay under the finger until that is lifted.
	if Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		return
	var focused := get_viewport().gui_get_focus_owner()
	var field := focused if focused is LineEdit or focused is TextEdit else null
	var pixels: float = measure.call() if field else 0
	var height := pixels / get_window().content_scale_factor
	if field != _field or height != _height:
		_field = field
		_height = height
		_make_room()
	_slide_up(_covered_part() if height > 0 else 0.0)
	set_process(field != null)


func _on_focus_changed(_control: Control) -> void:
	set_process(measure.is_valid())


func _keyboard_top() -> float:
	return get_viewport().get_visible_rect().size.y - _height


func _make_room() -> void:
	if _height <= 0:
		dialogs.avoid_keyboard(0, 0)
		return
	dialogs.avoid_keyboard(maxf(dialogs.get_rect().end.y - _keyboard_top(), 0), _field.size.y)
	# The containers take their new sizes at the end of the frame.
	if not get_tree().process_frame.is_connected(_scroll_to_field):
		get_tree().process_frame.connect(_scroll_to_field, CONNECT_ONE_SHOT)


func _scroll_to_field() -> void:
	if is_instance_valid(_field) and _scroll():
		_scroll().ensure_control_visible(_field)


## The scrolling page that the field is on, if any.
func _scroll() -> ScrollContainer:
	var above := _field.get_parent()
	while above and above is not ScrollContainer:
		above = above.get_parent()
	return above


## How far the field reaches behind the keyboard. Of a tall one, only the caret's line counts.
func _covered_part() -> float:
	var bottom := _field.get_global_rect().end.y
	if _field is TextEdit:
		bottom = _field.global_position.y + (_field as TextEdit).get_caret_draw_pos().y
	# The player may have scrolled the field out of sight.
	if _scroll():
		bottom = minf(bottom, _scroll().get_global_rect().end.y)
	return maxf(bottom + MARGIN - _keyboard_top(), 0)


func _slide_up(distance: float) -> void:
	# Setting it draws a frame, even to the same value.
	if get_viewport().canvas_transform.origin.y != -ceilf(distance):
		get_viewport().canvas_transform.origin.y = -ceilf(distance)
