class_name DialogFrame
extends Control
## The card around a dialog: as tall as its content, or as the window allows.

signal dismissed

const WIDEST := 460.0
const MARGIN := 10.0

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
	var room := size - Vector2.ONE * 2 * MARGIN
	var chrome := _card.get_combined_minimum_size().y
	var height := minf(chrome + dialog.body.get_combined_minimum_size().y, room.y)
	_card.size = Vector2(minf(WIDEST, room.x), height)
	_card.position = ((size - _card.size) / 2).round()
	if dialog.tallest > 0:
		_card.position.y = maxf(
			minf(_card.position.y, roundf((size.y - dialog.tallest) / 2)), MARGIN
		)
	# A phone's keyboard covers the lower half.
	if dialog.takes_text and OS.has_feature("mobile"):
		_card.position.y = MARGIN


func _on_close_pressed() -> void:
	dismissed.emit()
