class_name Switch
extends FitButton
## A yes or no, on a CheckButton.

## The setting that it shows and changes, once it is bound.
@export var setting := ""


func bind(preferences: Preferences) -> void:
	set_pressed_no_signal(preferences.value(setting))
	toggled.connect(func(to: bool) -> void: preferences.change(setting, to))
