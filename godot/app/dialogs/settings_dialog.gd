extends Dialog
## Settings. Each takes effect as it is chosen.


func _ready() -> void:
	_bind_choices()
	(%Engine as Button).visible = not OS.has_feature("mobile")


func _on_engine_pressed() -> void:
	app.dialogs.open("engine")
