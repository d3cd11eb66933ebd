class_name Switch
extends FitButton
## A yes or no, on a CheckButton.

## The setting that it shows and changes, once it is bound.
@export var setting := ""


func bind(settings: XiangqiSettings) -> void:
	set_pressed_no_signal(settings.get(setting))
	toggled.connect(func(to: bool) -> void: settings.set(setting, to))
