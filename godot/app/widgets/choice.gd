@tool
class_name Choice
extends VBoxContainer
## A caption and a few buttons, of which one is down.

signal chosen(value: Variant)

@export var title := ""
## The setting that the choice shows and changes, once it is bound.
@export var setting := ""
@export var values := []
## One for each value. Without them the values show themselves.
@export var labels := PackedStringArray()
## 0 puts all the buttons in one row.
@export var columns := 0:
	set(to):
		columns = to
		_arrange()
@export var style := &"ChoiceButton"

var value: Variant:
	set(to):
		value = to
		for index in buttons.size():
			buttons[index].set_pressed_no_signal(is_same(values[index], to))
var buttons: Array[Button] = []

var _grid: GridContainer


func _ready() -> void:
	add_theme_constant_override(&"separation", 4)
	if title:
		var caption := Label.new()
		caption.text = title
		caption.theme_type_variation = &"Section"
		caption.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		add_child(caption)
	_grid = GridContainer.new()
	_grid.size_flags_vertical = Control.SIZE_EXPAND_FILL
	_grid.accessibility_name = title
	add_child(_grid)
	offer(values, labels)


func offer(options: Array, names: PackedStringArray) -> void:
	values = options
	labels = names
	for button in buttons:
		button.free()
	buttons.clear()
	for index in values.size():
		buttons.append(_make_button(index))
		_grid.add_child(buttons[index])
	_arrange()
	value = value


func bind(settings: XiangqiSettings) -> void:
	value = settings.get(setting)
	chosen.connect(func(to: Variant) -> void: settings.set(setting, to))


func show_option(option: Variant, shown: bool) -> void:
	buttons[values.find(option)].visible = shown
	_arrange()


func _arrange() -> void:
	if _grid:
		var shown := buttons.filter(func(button: Button) -> bool: return button.visible)
		_grid.columns = columns if columns else maxi(shown.size(), 1)


func _make_button(index: int) -> Button:
	var button := FitButton.new()
	button.text = labels[index] if index < labels.size() else str(values[index])
	button.theme_type_variation = style
	button.toggle_mode = true
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(_choose.bind(index))
	return button


func _choose(index: int) -> void:
	value = values[index]
	chosen.emit(value)
