class_name Files
extends Node
## The system's file dialogs, or the app's own where there are none. All start in the last folder.

signal opened

@export var app: App


## [param chosen] gets the paths. Records are told by content, so no name is filtered out.
func choose_many(title: String, chosen: Callable) -> void:
	_ask(title, DisplayServer.FILE_DIALOG_MODE_OPEN_FILES, "", chosen)


func choose_one(title: String, chosen: Callable) -> void:
	_ask(title, DisplayServer.FILE_DIALOG_MODE_OPEN_FILE, "", _pass_first.bind(chosen))


## A phone's browser offers its camera too.
func choose_picture(title: String, chosen: Callable) -> void:
	if WebPage.bridge:
		WebPage.current.on_picked = _pass_first.bind(chosen)
		WebPage.bridge.pick("picture")
	else:
		choose_one(title, chosen)


func choose_folder(title: String, chosen: Callable) -> void:
	_ask(title, DisplayServer.FILE_DIALOG_MODE_OPEN_DIR, "", _pass_first.bind(chosen))


func choose_destination(title: String, suggestion: String, chosen: Callable) -> void:
	var file := suggestion.validate_filename()
	_ask(title, DisplayServer.FILE_DIALOG_MODE_SAVE_FILE, file, _pass_first.bind(chosen))


## Android answers with a URI, whose tail is no name and may not be changed.
static func is_uri(path: String) -> bool:
	return path.begins_with("content://")


## In a browser the chosen files are copies in memory. Call this once they have been read.
static func forget_picked() -> void:
	if WebPage.bridge:
		WebPage.bridge.forgetDelivered()


func _ask(
	title: String, mode: DisplayServer.FileDialogMode, file: String, chosen: Callable
) -> void:
	if WebPage.bridge:
		_ask_browser(mode, file, chosen)
		return
	var answer := _answer.bind(file.get_extension(), chosen)
	if DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE):
		var filters := PackedStringArray(["*." + file.get_extension()] if file else [])
		var heard := func(_is_chosen: bool, paths: PackedStringArray, _filter: int) -> void:
			answer.call(paths)
		if (
			DisplayServer.file_dialog_show(title, _folder(), file, false, mode, filters, heard)
			== OK
		):
			opened.emit()
			return
	var dialog: FilesEntrance = app.dialogs.push("files")
	dialog.title = title
	dialog.ask(mode, _folder(), file, answer)


## The page downloads whatever is written to its outbox.
func _ask_browser(mode: DisplayServer.FileDialogMode, file: String, chosen: Callable) -> void:
	if mode == DisplayServer.FILE_DIALOG_MODE_SAVE_FILE:
		chosen.call(PackedStringArray([(WebPage.bridge.outbox as String).path_join(file)]))
		return
	var kinds := {
		DisplayServer.FILE_DIALOG_MODE_OPEN_FILE: "one",
		DisplayServer.FILE_DIALOG_MODE_OPEN_FILES: "many",
		DisplayServer.FILE_DIALOG_MODE_OPEN_DIR: "folder",
	}
	WebPage.current.on_picked = chosen
	WebPage.bridge.pick(kinds[mode])
	opened.emit()


func _answer(paths: PackedStringArray, extension: String, chosen: Callable) -> void:
	if paths.is_empty():
		return
	if not is_uri(paths[0]):
		app.settings.last_folder = paths[0].get_base_dir()
		# Nobody was asked about replacing a file of the longer name.
		var named := "%s.%s" % [paths[0], extension]
		if extension and not paths[0].get_extension() and not FileAccess.file_exists(named):
			paths[0] = named
	chosen.call(paths)


func _pass_first(paths: PackedStringArray, chosen: Callable) -> void:
	if chosen.is_valid():
		chosen.call(paths[0])


func _folder() -> String:
	var folders: PackedStringArray = [app.settings.last_folder]
	# An iOS app sees only its own folder, which the Files app shares.
	if not OS.has_feature("ios"):
		folders.append_array(
			[OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS), OS.get_environment("HOME")]
		)
	for folder in folders:
		if folder.is_absolute_path() and DirAccess.dir_exists_absolute(folder):
			return folder
	return OS.get_user_data_dir()
