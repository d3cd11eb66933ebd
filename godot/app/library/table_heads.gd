class_name TableHeads
extends HBoxContainer
## The headings of a [GameTable]. Pressing one sorts by it, and pressing it again reverses that.

signal sorted(order: String)

var _order := ""


func _ready() -> void:
	add_theme_constant_override(&"separation", 0)
	for order in GameTable.COLUMNS:
		var button := FitButton.new()
		button.name = order
		button.theme_type_variation = &"ToolButton"
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		button.size_flags_horizontal = SIZE_EXPAND_FILL
		button.size_flags_stretch_ratio = GameTable.COLUMNS[order]
		button.pressed.connect(_sort.bind(order))
		add_child(button)
	var over_the_menus := Control.new()
	over_the_menus.custom_minimum_size.x = RowList.MORE_WIDTH
	add_child(over_the_menus)


func show_order(order: String) -> void:
	_order = "-newest" if order == "oldest" else order
	var captions: PackedStringArray = [
		tr("Red"), tr("Black"), tr("Result"), tr("Event"), tr("Date"), tr("Opening"), tr("Length")
	]
	for column in captions.size():
		var button: Button = get_child(column)
		var signs := {String(button.name): " ↓", "-" + button.name: " ↑"}
		button.text = captions[column] + signs.get(_order, "")
		button.accessibility_name = captions[column]


func _sort(order: String) -> void:
	sorted.emit("-" + order if order == _order else order)
