class_name App
extends Control
## The root of the game: it owns what screens share, and shows one screen at a time.
##
## Godot compiles every class that a script names, so this knows a large screen only by its
## entrance. Otherwise the whole app would be compiled before the first frame.

## Android can report one press of Back twice, and repeats it while it is held.
const BACK_ECHO_MSEC := 250
## Other shortcuts act once, however long their keys are held.
const REPEATING: Array[StringName] = [&"step_back", &"step_forward", &"undo", &"redo"]

## Where to keep what can be built again, so that a phone does not back it up and a browser does
## not store it. Empty keeps it with the saved files.
var cache_folder := "" if OS.has_feature("pc") else OS.get_cache_dir()
var storage: XiangqiStorage
var settings: XiangqiSettings
var preferences: Preferences
var progress: XiangqiProgress
var screen: Screen
var records: RecordsEntrance:
	get:
		if not _records:
			_records = (load("res://app/shell/records.gd") as GDScript).new(self)
		return _records

var _records: RecordsEntrance
var _screens: Dictionary[String, Screen] = {}
## The screens that Back leads through, the nearest last.
var _trail: Array[Screen] = []
var _clicked_screen: Screen
var _checks_wanted := 0
var _last_back := -BACK_ECHO_MSEC

@onready var dialogs: DialogStack = %Dialogs
@onready var toast: Toast = %Toast
@onready var files: Files = %Files
@onready var chimes: Chimes = %Chimes
@onready var _frame: Frame = %Frame


func _ready() -> void:
	get_tree().auto_accept_quit = false
	if not WebPage.bridge:
		Appearance.add_rare_characters((load(Appearance.FULL_FONT) as FontFile).data)
	storage = XiangqiStorage.open("user://")
	if cache_folder.is_absolute_path():
		storage.use_cache(cache_folder)
	settings = XiangqiSettings.open(storage)
	preferences = Preferences.new(settings, self)
	progress = XiangqiProgress.open(storage)
	preferences.changed.connect(_refresh_screen)
	settings.changed.connect(check_storage_soon.unbind(1))
	_show_first_screen()
	add_child(LastSave.new(storage))
	get_window().files_dropped.connect(_open_files)
	if WebPage.bridge:
		add_child(WebPage.new(self))
	else:
		_open_files(Arguments.paths())


func _exit_tree() -> void:
	XiangqiTask.abandon_all()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_WM_GO_BACK_REQUEST:
			_on_back_request()
		NOTIFICATION_WM_CLOSE_REQUEST:
			quit()
		NOTIFICATION_APPLICATION_RESUMED:
			queue_redraw()


func _input(event: InputEvent) -> void:
	if event.is_echo() and (event as InputEventKey).keycode == KEY_BACK:
		_last_back = Time.get_ticks_msec()
	var click := event as InputEventMouseButton
	if click and click.pressed:
		# The first half of a double click may have opened another screen under the pointer.
		if click.double_click and screen != _clicked_screen:
			accept_event()
		_clicked_screen = screen


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel", false, true):
		back()
		return
	var shortcuts := dialogs.top().shortcuts() if dialogs.is_open() else screen.shortcuts()
	if not dialogs.is_open():
		shortcuts.merge(_shortcuts())
	var action := Keys.action_of(event, shortcuts.keys())
	if action and (action in REPEATING or not event.is_echo()):
		accept_event()
		shortcuts[action].call()


func to_home() -> void:
	show_screen("home/home")


func to_learn() -> void:
	show_screen("learn/learn")


func to_library() -> void:
	show_screen("library/library")


func to_study() -> void:
	show_screen("study/study")


func to_play() -> PlayEntrance:
	return show_screen("play/play")


func to_network() -> NetworkEntrance:
	return show_screen("network/network")


func to_exercise() -> ExerciseEntrance:
	return show_screen("learn/exercise")


func to_lesson() -> LessonEntrance:
	return show_screen("learn/lesson")


func to_puzzles() -> PuzzlesEntrance:
	return show_screen("puzzles/puzzles")


func to_analysis() -> AnalysisEntrance:
	return show_screen("analysis/analysis")


func show_settings() -> void:
	dialogs.push("settings")


## The play screen if its game is begun and not over.
func game_under_way() -> PlayEntrance:
	var play: PlayEntrance = _screens.get("play/play")
	return play if play and play.is_under_way() else null


## False while another device waits on this one. No other screen may open then.
func is_free() -> bool:
	return screen is not NetworkEntrance or not (screen as NetworkEntrance).is_engaged()


## Closes the top dialog or leaves the screen. False if there is nothing to go back to.
func back() -> bool:
	if dialogs.is_open():
		dialogs.close_top()
	elif toast.is_warning():
		toast.dismiss()
	elif screen.place == Frame.Place.HOME or screen is WelcomeScreen:
		return false
	elif not screen.go_back():
		leave_screen()
	return true


func leave_screen() -> void:
	show_screen(_screens.find_key(_trail[-1]) if _trail else "home/home")


## Asks first if anything would be lost.
func quit() -> void:
	dialogs.close_all()
	var saving := storage.wait_until_saved()
	if await saving.finished:
		get_tree().quit()
	elif saving.error:
		dialogs.confirm(tr("Not saved yet"), saving.error, tr("Quit anyway"), get_tree().quit)


## Starts afresh once [param change] has made the storage another player's.
func change_player(change: Callable) -> void:
	dialogs.close_all()
	if not await watch(storage.wait_until_saved()).finished:
		return
	dialogs.close_all()
	toast.dismiss()
	XiangqiTask.abandon_all()
	screen.leave()
	screen = null
	_trail.clear()
	for old: Node in _screens.values() + ([_records] if _records else []):
		# Out of the tree first, since a node that is being freed can no longer find its parts.
		old.get_parent().remove_child(old)
		old.free()
	_screens.clear()
	_records = null
	change.call()
	preferences.apply()
	_show_first_screen()


## Has the failure of [param task] told to the player, and returns the task.
func watch(task: XiangqiTask) -> XiangqiTask:
	task.failed.connect(toast.warn)
	return task


## Tells the player of any trouble with saved files, once the saves so far have ended.
func check_storage_soon() -> void:
	_checks_wanted += 1
	# Each wait takes a thread, so one that is under way serves the later requests too.
	if _checks_wanted > 1:
		return
	while _checks_wanted > 0:
		_checks_wanted = 1
		var saving := storage.wait_until_saved()
		await saving.finished
		if saving.is_abandoned:
			_checks_wanted = 0
			return
		_checks_wanted -= 1
	var notices := storage.take_notices()
	if notices:
		toast.warn("\n".join(notices))


## Loads the screen the first time. A [code]to_[/code] method, or its entrance, gives it a type.
func show_screen(path: String) -> Screen:
	dialogs.close_all()
	if not _screens.has(path):
		_screens[path] = (load("res://app/%s_screen.tscn" % path) as PackedScene).instantiate()
		_screens[path].app = self
		%Screens.add_child(_screens[path])
	var next := _screens[path]
	if screen and screen != next:
		screen.leave()
		screen.hide()
		if screen is not WelcomeScreen and screen is not NetworkEntrance:
			_trail.append(screen)
	# A game leads back to Home, where it can be taken up again.
	if next.place != Frame.Place.NONE or next is PlayEntrance or next is NetworkEntrance:
		_trail.clear()
	elif next in _trail:
		_trail.resize(_trail.find(next))
	screen = next
	_frame.show_place(screen.place, screen is not WelcomeScreen)
	screen.show()
	screen.refresh()
	screen.enter()
	return screen


func _show_first_screen() -> void:
	if FileAccess.file_exists(storage.get_network_file()):
		to_network().resume()
	elif XiangqiGame.is_waiting(storage):
		to_play()
	elif settings.welcomed:
		to_home()
	else:
		show_screen("home/welcome")
	var notices := storage.take_notices()
	if notices:
		dialogs.report(tr("Trouble with saved files"), notices)


func _open_files(paths: PackedStringArray) -> void:
	if paths:
		records.open_files(paths)


func _refresh_screen() -> void:
	if screen:
		screen.refresh()


## The request comes ahead of its key event, which tells whether it is a repeat.
func _on_back_request() -> void:
	await get_tree().process_frame
	var is_echo := Time.get_ticks_msec() - _last_back < BACK_ECHO_MSEC
	_last_back = Time.get_ticks_msec()
	if not is_echo and not back():
		quit()


func _shortcuts() -> Dictionary[StringName, Callable]:
	var keys: Dictionary[StringName, Callable] = {&"open_settings": show_settings}
	# A browser has its own keys for these.
	if not WebPage.bridge:
		keys[&"quit"] = quit
		keys[&"full_screen"] = Display.toggle_fullscreen.bind(get_window())
	var elsewhere: Dictionary[StringName, Callable] = {
		&"go_home": to_home,
		&"new_game": dialogs.push.bind("new_game"),
		&"open_record": func() -> void: records.choose_files(),
		&"paste": func() -> void: records.paste(),
		&"open_library": to_library,
	}
	if is_free():
		keys.merge(elsewhere)
	return keys
