extends Screen
## The ways into analysis.


func enter() -> void:
	Keys.focus(%Analyse)


func _analyse() -> void:
	app.to_analysis().resume()


func _analyse_anew() -> void:
	app.to_analysis().open(XiangqiStudy.from_fen(""))


func _enter_sheet() -> void:
	SheetEntrance.show_in(app).open(XiangqiStudy.from_fen(""))


func _show_homework() -> void:
	HomeworkPost.show_menu(app)


func _edit() -> void:
	EditorEntrance.show_in(app)


func _read_picture() -> void:
	ScanEntrance.choose_file(app)


func _open_file() -> void:
	app.records.choose_files()


func _paste() -> void:
	app.records.paste()


func _choose_engine() -> void:
	EngineDialog.open(app)


func refresh() -> void:
	(%Engine as Control).visible = Device.runs_programs()
