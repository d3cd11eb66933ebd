@tool
class_name Choice
extends BoxContainer
## A caption and a few buttons, of which one is down.

signal chosen(value: Variant)

const TOUCH_SIZE := 44

@export var title := ""
## The setting that the choice shows and changes, once it is bound.
@export var setting := ""
@export var values := []
## One for each value. Without them the values show themselves.
@export var labels := PackedStringArray()
## 0 puts all the buttons in one row.
@export var columns := 0
## Whether the caption stands beside the buttons instead of over them.
@export var inline := false

var value: Variant:
	set(to):
		value = to
		for index in _buttons.size():
			_buttons[index].set_pressed_no_signal(values[index] == to)

var _buttons: Array[Button] = []


func _ready() -> void:
	vertical = not inline
	add_theme_constant_override(&"separation", 4)
	if title:
		var caption := Label.new()
		caption.text = title
		caption.theme_type_variation = &"" if inline else &"Caption"
		caption.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		caption.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		add_child(caption)
	var grid := GridContainer.new()
	grid.columns = columns if columns else maxi(values.size(), 1)
	grid.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	grid.accessibility_name = title
	add_child(grid)
	for index in values.size():
		_buttons.append(_make_button(index))
		grid.add_child(_buttons[index])
	value = value


func bind(preferences: Preferences) -> void:
	value = preferences.value(setting)
	chosen.connect(func(to: Variant) -> void: preferences.change(setting, to))


func offer(option: Variant, offered: bool) -> void:
	_buttons[values.find(option)].visible = offered
	var grid: GridContainer = _buttons[0].get_parent()
	grid.columns = _buttons.filter(func(button: Button) -> bool: return button.visible).size()


func _make_button(index: int) -> Button:
	var button := Button.new()
	button.text = labels[index] if index < labels.size() else str(values[index])
	button.theme_type_variation = &"ChoiceButton"
	button.toggle_mode = true
	button.clip_text = columns > 0
	button.custom_minimum_size = Vector2.ONE * TOUCH_SIZE
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.mouse_filter = Control.MOUSE_FILTER_PASS
	button.pressed.connect(_choose.bind(index))
	return button


func _choose(index: int) -> void:
	value = values[index]
	chosen.emit(value)
