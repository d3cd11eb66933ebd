class_name EngineDialog
extends Dialog
## Choosing an outside engine and setting its options. It is kept once it answers a greeting, so
## that one which needs an option before it can search, such as its network, can be given it.

var _probe: XiangqiAnalyst
var _path := ""
var _is_testing := false

@onready var _status: Label = %Status
@onready var _options: VBoxContainer = %Options


static func open(owner_app: App) -> void:
	owner_app.dialogs.push("engine")


func _ready() -> void:
	_bind_settings()
	try(app.settings.engine_path)


func _process(_delta: float) -> void:
	# A listener may replace the analyst, which must outlive its own call.
	var polled := _probe
	polled.poll()
	if _probe and _is_testing and not _probe.is_busy():
		_on_lines_changed()


## Starts the program at [param path] to learn its name and options.
func try(path: String) -> void:
	_path = path
	_is_testing = false
	if path:
		_start(path, {})
		_probe.started.connect(_on_started)
	else:
		_finish(
			tr("Choose a UCI or UCCI program, such as Pikafish, to play against or analyse with.")
		)


## Has it search, with the options as they now are.
func _test() -> void:
	_is_testing = true
	_start(app.settings.engine_path, app.settings.engine_options)
	_probe.lines_changed.connect(_on_lines_changed)
	var board := GameMain.new()
	_probe.analyse(board)
	board.free()


func _start(path: String, options: Dictionary) -> void:
	_probe = XiangqiAnalyst.start(path, options)
	_probe.failed.connect(_finish)
	_status.text = tr("Starting the engine…")
	set_process(true)


## After a failure the built-in engine starts in its place, which is not the one to adopt.
func _on_started() -> void:
	if _probe:
		_adopt()
		_test()


func _on_lines_changed() -> void:
	if _probe:
		_finish(tr("{name} is ready.").format({"name": _probe.get_engine_name()}))


func _finish(status: String) -> void:
	_probe = null
	_status.text = status
	set_process(false)
	for control: Control in [%Remove, %Test, %Analyst]:
		control.visible = app.settings.engine_path != ""


func _adopt() -> void:
	var is_known: bool = _path == app.settings.engine_path
	var earlier: Dictionary = app.settings.engine_options if is_known else {}
	var kept := {}
	_clear_options()
	for option in _probe.get_options():
		# Another version of the program may lack an option, or refuse its value.
		var value: String = earlier.get(option.name, option.default)
		if value != option.default and _takes(option, value):
			kept[option.name] = value
		_options.add_child(_field_for(option, kept.get(option.name, option.default)))
	app.settings.engine_options = kept
	app.settings.engine_path = _path
	app.settings.engine_name = _probe.get_engine_name()


func _field_for(option: XiangqiEngineOption, value: String) -> Control:
	if option.kind == "check":
		var switch := CheckButton.new()
		switch.set_script(Switch)
		switch.text = option.name
		switch.button_pressed = value == "true"
		switch.toggled.connect(func(is_on: bool) -> void: _set_option(str(is_on), option))
		return switch
	if option.kind == "combo" and option.choices.size() <= 6:
		var choice := Choice.new()
		choice.title = option.name
		choice.values = Array(option.choices)
		choice.labels = option.choices
		choice.columns = mini(choice.values.size(), 3)
		choice.value = value
		choice.chosen.connect(_set_option.bind(option))
		return choice
	var caption := option.name
	if option.kind == "spin":
		caption += " (%d – %d)" % [option.min, option.max]
	var field := Field.new(caption, value)
	field.edited.connect(func(text: String) -> void: field.mark_valid(_set_option(text, option)))
	return field


func _takes(option: XiangqiEngineOption, value: String) -> bool:
	if option.kind == "spin":
		var is_number := value.is_valid_int() and value.length() <= 18
		return is_number and int(value) >= option.min and int(value) <= option.max
	return option.kind != "combo" or value in option.choices


func _set_option(value: String, option: XiangqiEngineOption) -> bool:
	if not _takes(option, value):
		return false
	var chosen := app.settings.engine_options
	chosen[option.name] = value
	if value == option.default:
		chosen.erase(option.name)
	app.settings.engine_options = chosen
	return true


func _clear_options() -> void:
	for child in _options.get_children():
		child.queue_free()


func _on_choose_pressed() -> void:
	app.files.choose_one(tr("Outside engine"), try)


func _on_remove_pressed() -> void:
	app.settings.engine_path = ""
	app.settings.analyst = Xiangqi.COMPUTER
	_clear_options()
	try("")
