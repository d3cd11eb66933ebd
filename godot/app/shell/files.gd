class_name Files
extends Node
## The system's file dialogs, or Godot's own where there are none.

signal opened

var _dialog: FileDialog


## [param chosen] gets the paths. Records are told by content, so no name is filtered out.
func choose_many(title: String, chosen: Callable) -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE):
		_prepare(title, FileDialog.FILE_MODE_OPEN_FILES).files_selected.connect(chosen)
		_show()
	else:
		# Asked for several, Godot's own dialog ignores a typed name and takes its first entry.
		choose_one(title, func(path: String) -> void: chosen.call(PackedStringArray([path])))


func choose_one(title: String, chosen: Callable) -> void:
	_prepare(title, FileDialog.FILE_MODE_OPEN_FILE).file_selected.connect(chosen)
	_show()


func choose_folder(title: String, chosen: Callable) -> void:
	_prepare(title, FileDialog.FILE_MODE_OPEN_DIR).dir_selected.connect(chosen)
	_show()


func choose_destination(title: String, suggestion: String, chosen: Callable) -> void:
	_prepare(title, FileDialog.FILE_MODE_SAVE_FILE).file_selected.connect(chosen)
	_dialog.filters = ["*." + suggestion.get_extension()]
	_dialog.current_file = suggestion.validate_filename()
	_show()


func _prepare(title: String, mode: FileDialog.FileMode) -> FileDialog:
	var folder := OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)
	if _dialog:
		folder = _dialog.current_dir
		_dialog.hide()
		_dialog.queue_free()
	_dialog = FileDialog.new()
	# An iOS app sees only its own folder, which the Files app shares.
	_dialog.access = (
		FileDialog.ACCESS_USERDATA if OS.has_feature("ios") else FileDialog.ACCESS_FILESYSTEM
	)
	_dialog.use_native_dialog = true
	_dialog.file_mode = mode
	_dialog.title = title
	_dialog.borderless = true
	_dialog.display_mode = FileDialog.DISPLAY_LIST
	for extra: String in [
		"favorites",
		"recent_list",
		"layout_toggle",
		"file_sort_options",
		"file_filter_toggle",
		"hidden_files_toggle",
		"folder_creation",
		"deleting"
	]:
		_dialog.set(extra + "_enabled", false)
	if DirAccess.dir_exists_absolute(folder) and not OS.has_feature("mobile"):
		_dialog.current_dir = folder
	get_parent().add_child(_dialog)
	return _dialog


func _show() -> void:
	# Sized to their longest items, the lists of drives and filters would not fit a phone.
	for list: OptionButton in _dialog.find_children("*", "OptionButton", true, false):
		list.fit_to_longest_item = false
		list.clip_text = true
	opened.emit()
	_dialog.popup_centered_clamped(Vector2i(760, 560), 0.96)


## Godot's own dialog looks its words up by itself. Naming them keeps them in the translations.
func _words_of_the_dialog() -> PackedStringArray:
	return [
		tr("Path:"),
		tr("File:"),
		tr("Directories & Files:"),
		tr("All Files"),
		tr("Save"),
		tr("Select Current Folder"),
		tr("Select This Folder"),
		tr("Please Confirm..."),
		tr('File "%s" already exists.\nDo you want to overwrite it?')
	]
