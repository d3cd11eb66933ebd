class_name Records
extends Node
## Brings records into the app, from wherever they come, without holding up the screen.

## The library's rows or its progress are different.
signal changed
## An import has taken the place of any search.
signal imported

## An import this quick goes straight to its game, with no glimpse of the library.
const QUICK_MSEC := 300
const NOT_RECORDS: PackedStringArray = ["gd", "tscn", "godot", "pck"]

@export var app: App

var library: XiangqiLibrary:
	get:
		if not library:
			library = app.storage.open_library()
		return library

var _on_opened := Callable()
var _importing_since := -1
var _was_cancelled := false


func _ready() -> void:
	get_window().files_dropped.connect(open_files)
	set_process(false)


func _process(_delta: float) -> void:
	var finished := library.poll()
	if _importing_since >= 0 and Time.get_ticks_msec() - _importing_since > QUICK_MSEC:
		_importing_since = -1
		app.to_library(true)
	match finished.get("done"):
		"import":
			_show_import(finished.problems)
		"opening" when finished.study:
			_on_opened.call(finished.study)
		"opening", "listing":
			_report(finished.problems)
	changed.emit()
	set_process(library.is_busy())


func choose_files() -> void:
	app.files.choose_many(tr("Open a record"), open_files)


func choose_folder() -> void:
	app.files.choose_folder(tr("Import a folder"), func(path: String) -> void: open_files([path]))


func open_files(paths: PackedStringArray) -> void:
	library.import_files(paths)
	_await_import()


func paste() -> void:
	open_text(Clipboard.read())


func open_text(text: String) -> void:
	if text.strip_edges().is_empty():
		app.toast.say(tr("The clipboard holds no text."))
		return
	library.import_text(tr("Clipboard"), text)
	_await_import()


func open_arguments() -> void:
	var paths := PackedStringArray()
	for argument in OS.get_cmdline_args() + OS.get_cmdline_user_args():
		if not argument.begins_with("-") and argument.get_extension() not in NOT_RECORDS:
			paths.append(from_shell(argument))
	if paths:
		open_files(paths)


## Godot changes folder as it starts, but the shell's is still in the environment: as PWD, or in
## the Windows command prompt's variable for each drive.
static func from_shell(path: String) -> String:
	var variables := (
		["PWD"]
		+ Array("CDEFGHIJKLMNOPQRSTUVWXYZ".split()).map(
			func(drive: String) -> String: return "=%s:" % drive
		)
	)
	var candidates := PackedStringArray()
	for variable: String in variables.filter(OS.has_environment) if path.is_relative_path() else []:
		candidates.append(OS.get_environment(variable).path_join(path))
	for candidate in candidates:
		if FileAccess.file_exists(candidate) or DirAccess.dir_exists_absolute(candidate):
			return candidate
	return candidates[0] if candidates else path


func list() -> void:
	library.refresh()
	set_process(true)


func cancel() -> void:
	_was_cancelled = true
	library.cancel()


## Reads a row's game and hands its study to [param opened].
func read(row: int, opened: Callable) -> void:
	_on_opened = opened
	library.open(row)
	set_process(true)


func analyse(row: int) -> void:
	read(row, func(study: XiangqiStudy) -> void: app.to_analysis().open(study))


func _await_import() -> void:
	_importing_since = Time.get_ticks_msec()
	_was_cancelled = false
	set_process(true)


func _show_import(problems: PackedStringArray) -> void:
	_importing_since = -1
	imported.emit()
	if library.get_row_count() == 0:
		library.show_all()
	elif library.get_row_count() == 1 and problems.is_empty() and not _was_cancelled:
		analyse(0)
	else:
		app.to_library(true)
	_report(problems)


func _report(problems: PackedStringArray) -> void:
	if problems:
		app.dialogs.report(tr("Not everything could be read"), problems)
