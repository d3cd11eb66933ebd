class_name MenuDialog
extends Dialog
## A list of actions. Choosing one closes the list first.


func _ready() -> void:
	%Sample.free()


func add(icon: String, text: String, action: Callable, enabled := true) -> void:
	var button := FitButton.new()
	button.theme_type_variation = &"RowButton"
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.icon = load("res://app/icons/%s.svg" % icon)
	button.text = text
	button.disabled = not enabled
	button.pressed.connect(_choose.bind(action))
	body.add_child(button)


## A larger row, whose [param text] is shown as it is.
func add_tile(text: String, action: Callable) -> Tile:
	var tile: Tile = (load("res://app/widgets/tile.tscn") as PackedScene).instantiate()
	tile.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	tile.title = text
	tile.pressed.connect(_choose.bind(action))
	body.add_child(tile)
	body.add_theme_constant_override(&"separation", 6)
	return tile


## A yes or no that is kept in the settings, and leaves the list open.
func add_switch(text: String, setting: String) -> void:
	var button: Variant = CheckButton.new()
	button.set_script(Switch)
	button.text = text
	button.setting = setting
	button.bind(app.settings)
	body.add_child(button)


func _choose(action: Callable) -> void:
	close()
	action.call()
