class_name NumberField
extends HBoxContainer
## A whole number to type, or to step up and down.

signal edited(value: int)

@export var title := ""
## The setting that it shows and changes, once it is bound.
@export var setting := ""
@export var least := 1
@export var most := 600

var value := 0:
	set(to):
		value = clampi(to, least, most)
		if not _line.is_editing():
			_line.text = str(value)

@onready var _line: LineEdit = %Line


func _ready() -> void:
	(%Title as Label).text = title
	_line.accessibility_name = title


func bind(settings: XiangqiSettings) -> void:
	value = settings.get(setting)
	edited.connect(func(to: int) -> void: settings.set(setting, to))


func _step(by: int) -> void:
	_line.unedit()
	value += by
	edited.emit(value)


func _on_typed(text: String) -> void:
	if text.is_valid_int():
		value = int(text)
		edited.emit(value)


func _on_editing_toggled(is_editing: bool) -> void:
	if not is_editing:
		_line.text = str(value)
