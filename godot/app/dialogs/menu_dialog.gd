class_name MenuDialog
extends Dialog
## A list of actions. Choosing one closes the list first.


func add(icon: String, text: String, action: Callable, enabled := true) -> void:
	var button := Button.new()
	button.theme_type_variation = &"RowButton"
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.mouse_filter = Control.MOUSE_FILTER_PASS
	button.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	button.icon = load("res://app/icons/%s.svg" % icon)
	button.text = text
	button.disabled = not enabled
	button.pressed.connect(_choose.bind(action))
	body.add_child(button)


func _choose(action: Callable) -> void:
	close()
	action.call()
