class_name App
extends Control
## The root of the game: it owns what screens share, and shows one screen at a time.

const SCREEN_PATH := "res://app/%s/%s_screen.tscn"
const HOME := "play"
## Android can report one press of Back twice.
const BACK_ECHO_MSEC := 250
## Other shortcuts act once, however long their keys are held.
const REPEATING: PackedStringArray = ["PageUp", "PageDown", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"]

var storage: XiangqiStorage
var preferences: Preferences
var screen: Screen

var _screens: Dictionary[String, Screen] = {}
var _came_from := HOME
var _last_back := -BACK_ECHO_MSEC

@onready var dialogs: DialogStack = %Dialogs
@onready var toast: Toast = %Toast
@onready var records: Records = %Records
@onready var files: Files = %Files


func _ready() -> void:
	storage = XiangqiStorage.open("user://")
	preferences = Preferences.new(storage, self)
	preferences.changed.connect(_refresh_screens)
	preferences.saved.connect(check_storage_soon)
	go(HOME)
	if storage.has_draft():
		toast.offer(tr("You have an unsaved analysis."), tr("Open"), go.bind("study"))
	var notices := storage.take_notices()
	if notices:
		dialogs.report(tr("Trouble with saved files"), notices)
	records.open_arguments()


func _notification(what: int) -> void:
	if (
		what == NOTIFICATION_WM_GO_BACK_REQUEST
		and Time.get_ticks_msec() - _last_back >= BACK_ECHO_MSEC
	):
		_last_back = Time.get_ticks_msec()
		if not back():
			get_tree().quit()
	elif what == NOTIFICATION_APPLICATION_RESUMED:
		queue_redraw()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := Keys.name_of(event)
	if event.is_echo() and key not in REPEATING:
		return
	if key == "Escape":
		back()
	elif key and not dialogs.is_open():
		var shortcuts := screen.shortcuts().merged(_shortcuts())
		if shortcuts.has(key):
			accept_event()
			shortcuts[key].call()


## Shows a screen, loading it the first time. What [param request] holds is up to the screen.
func go(to: String, request := {}) -> void:
	dialogs.close_all()
	if not _screens.has(to):
		var scene: PackedScene = load(SCREEN_PATH % [to, to])
		_screens[to] = scene.instantiate()
		_screens[to].app = self
		%Screens.add_child(_screens[to])
	if screen and screen != _screens[to]:
		screen.leave()
		screen.hide()
		_came_from = _screens.find_key(screen)
	screen = _screens[to]
	screen.show()
	screen.refresh()
	screen.enter(request)


## Closes the top dialog or leaves the screen. False if there is nothing to go back to.
func back() -> bool:
	if dialogs.is_open():
		dialogs.close_top()
	elif toast.is_warning():
		toast.dismiss()
	elif screen != _screens[HOME]:
		go(_came_from, {"returning": true})
		_came_from = HOME
	else:
		return false
	return true


func show_menu() -> void:
	var menu := dialogs.menu(tr("Xiangqi"))
	menu.add("play", tr("Play"), go.bind("play"))
	menu.add("learn", tr("Learn to play"), go.bind("learn"))
	menu.add("puzzle", tr("Puzzles"), go.bind("puzzles"))
	menu.add("search", tr("Analysis board"), go.bind("study"))
	menu.add("library", tr("Library"), go.bind("library"))
	menu.add("open", tr("Open a record"), records.choose_files)
	menu.add("edit", tr("Position editor"), go.bind("editor"))
	menu.add("settings", tr("Settings"), dialogs.open.bind("settings"))
	menu.add("about", tr("About"), dialogs.open.bind("about"))


## Tells the player of any trouble with saved files.
func show_notices() -> void:
	var notices := storage.take_notices()
	if notices:
		toast.warn("\n".join(notices))


## For saves that finish in the background.
func check_storage_soon() -> void:
	(%StorageCheck as Timer).start()


func _refresh_screens() -> void:
	screen.refresh()


func _shortcuts() -> Dictionary[String, Callable]:
	return {
		"M": show_menu,
		"Ctrl+O": records.choose_files,
		"Ctrl+V": records.paste,
		"Ctrl+L": go.bind("library"),
		"Ctrl+Comma": dialogs.open.bind("settings"),
		"Ctrl+Q": get_tree().quit,
		"F11": Display.toggle_fullscreen.bind(get_window()),
	}
