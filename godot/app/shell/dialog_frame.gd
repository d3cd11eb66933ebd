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


func _show_title() -> void:
	(%Title as Label).text = dialog.title
	_card.accessibility_name = dialog.title


func _place() -> void:
	# A phone's keyboard covers the lower half.
	var avoids_keyboard := dialog.takes_text and OS.has_feature("mobile")
	var is_sheet := minf(size.x, size.y) < PHONE and not avoids_keyboard
	_card.theme_type_variation = &"BottomSheet" if is_sheet else &"Dialog"
	var room := size - (Vector2(0, MARGIN) if is_sheet else Vector2.ONE * 2 * MARGIN)
	var widest := WIDEST_LOW if size.y < PHONE else PHONE if is_sheet else WIDEST
	var height := _card.get_combined_minimum_size().y + dialog.body.get_combined_minimum_size().y
	_card.size = Vector2(widest, height).min(room)
	_card.position = ((size - _card.size) / 2).round()
	if is_sheet:
		_card.position.y = size.y - _card.size.y
	elif avoids_keyboard:
		_card.position.y = MARGIN


func _on_close_pressed() -> void:
	dismissed.emit()
