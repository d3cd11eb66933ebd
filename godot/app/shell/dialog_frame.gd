class_name DialogFrame
extends Control
## The card around a dialog, as tall as its content or as the window allows. On a phone it is a
## bottom sheet.

signal dismissed

const PHONE := 520.0
const MARGIN := 8.0
const WIDEST := 480.0
## For a phone on its side, which has width to spare and no height.
const WIDEST_LOW := 680.0

var dialog: Dialog

var _keyboard_height := 0.0
var _field_height := 0.0

@onready var _card: PanelContainer = %Card


func _ready() -> void:
	%Column.add_child(dialog)
	dialog.retitled.connect(_show_title)
	dialog.body.minimum_size_changed.connect(_place)
	_card.minimum_size_changed.connect(_place)
	resized.connect(_place)
	_show_title()
	_place()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT and not click.pressed:
		dismissed.emit()


## Keeps above a keyboard that covers so much of the frame, with room for the field being typed in.
func avoid_keyboard(keyboard_height: float, field_height: float) -> void:
	_keyboard_height = keyboard_height
	_field_height = field_height
	_place()


func _show_title() -> void:
	(%Title as Label).text = dialog.title
	_card.accessibility_name = dialog.title


func _place() -> void:
	var is_sheet := minf(size.x, size.y) < PHONE
	_card.theme_type_variation = &"BottomSheet" if is_sheet else &"Dialog"
	var free := size - Vector2(0, _keyboard_height)
	var room := free - (Vector2(0, MARGIN) if is_sheet else Vector2.ONE * 2 * MARGIN)
	var bare_height := _card.get_combined_minimum_size().y
	# Beside a tall keyboard the body would shrink to nothing, so the card goes on behind it.
	room.y = maxf(room.y, bare_height + _field_height)
	var widest := WIDEST_LOW if size.y < PHONE else PHONE if is_sheet else WIDEST
	_card.size = Vector2(widest, bare_height + dialog.body.get_combined_minimum_size().y).min(room)
	_card.position = ((free - _card.size) / 2).round()
	if is_sheet:
		_card.position.y = free.y - _card.size.y
	if _keyboard_height > 0:
		_card.position.y = maxf(_card.position.y, MARGIN)


func _on_close_pressed() -> void:
	dismissed.emit()
