extends Dialog
## Settings. Each takes effect as it is chosen.


func _ready() -> void:
	var locales := Array(Languages.list())
	var names := locales.map(Languages.own_name)
	(%Language as Choice).offer(["system"] + locales, ["System"] + names)
	_bind_settings()
	(%Engine as Button).visible = Device.runs_programs()
	app.preferences.changed.connect(_show_swatches)
	_show_swatches()


func _show_swatches() -> void:
	for choice: Choice in [%Board, %Pieces]:
		Swatch.decorate(choice, _look_of.bind(choice.setting))


func _on_engine_pressed() -> void:
	EngineDialog.open(app)


func _on_back_up_pressed() -> void:
	Records.of(app).backups.choose_destination()


func _on_restore_pressed() -> void:
	app.records.choose_backup()


func _on_about_pressed() -> void:
	app.dialogs.push("about")


func _look_of(value: String, setting: String) -> BoardTheme:
	return app.preferences.look(value) if setting == "board" else app.preferences.look("", value)
