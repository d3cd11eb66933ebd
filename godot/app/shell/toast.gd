class_name Toast
extends Control
## A message at the top of the window that blocks nothing, not even Back.

const WIDEST := 520.0
const MARGIN := 8.0
const SECONDS := 4.0
const NARROWEST := 180.0
## The group of the controls that no toast covers, and that of the toasts.
const KEPT_CLEAR := &"kept_clear"
const GROUP := &"toasts"

var _action := Callable()
var _is_warning := false

@onready var _card: PanelContainer = %Card
@onready var _label: Label = %Text
@onready var _button: Button = %Action
@onready var _timer: Timer = %Timer


func _ready() -> void:
	add_to_group(GROUP)
	resized.connect(place)
	_card.minimum_size_changed.connect(place)


func say(text: String) -> void:
	offer(text, "", Callable())


func offer(text: String, action_name: String, action: Callable) -> void:
	_label.text = _label.text.get_slice("\n\n", 0) + "\n\n" + text if _is_warning else text
	_action = action
	_button.text = action_name
	_button.visible = action.is_valid()
	_card.show()
	place()
	if not _is_warning and _timer.is_inside_tree():
		_timer.start(SECONDS * (3 if action.is_valid() else 1))


## Stays until it is dismissed, and later messages join it.
func warn(text: String) -> void:
	say(text)
	_is_warning = true
	_timer.stop()


func is_warning() -> bool:
	return _is_warning


## The message on show, if any.
func message() -> String:
	return _label.text if _card.visible else ""


## Does what the message offers, if it is still on show.
func accept() -> void:
	var action := _action
	if action.is_valid():
		dismiss()
		action.call()


## Takes an offer back, if it is still on show.
func withdraw(action: Callable) -> void:
	if _action == action and _is_warning:
		_action = Callable()
		_button.hide()
	elif _action == action:
		dismiss()


func dismiss() -> void:
	_is_warning = false
	_action = Callable()
	_card.hide()


func place() -> void:
	if not is_inside_tree():
		return
	var width := minf(WIDEST, size.x - Frame.CORNER - MARGIN)
	var room := Rect2(maxf((size.x - width) / 2, Frame.CORNER), MARGIN / 2, width, _card.size.y)
	for control: Control in get_tree().get_nodes_in_group(KEPT_CLEAR):
		var to_own := get_global_transform().affine_inverse() * control.get_global_transform()
		var taken := (to_own * Rect2(Vector2.ZERO, control.size)).grow(MARGIN / 2)
		if not control.is_visible_in_tree() or not taken.intersects(room):
			continue
		if taken.position.x - room.position.x >= NARROWEST:
			room.size.x = taken.position.x - room.position.x
		else:
			room.position.y = taken.end.y
	_card.size = Vector2(room.size.x, 0)
	_card.position = room.position
