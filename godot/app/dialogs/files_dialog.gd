class_name FilesDialog
extends FilesEntrance
## Choosing a file or a folder, on systems that have no dialog of their own for it.

const FOLDER_ICON := preload("res://app/icons/open.svg")
const FILE_ICON := preload("res://app/icons/copy.svg")

var folder := ""

var _mode: DisplayServer.FileDialogMode
var _chosen: Callable
var _folders := PackedStringArray()
var _files := PackedStringArray()

@onready var _name: LineEdit = %Name
@onready var _list: RowList = %List


func ask(mode: DisplayServer.FileDialogMode, start: String, file: String, chosen: Callable) -> void:
	_mode = mode
	_chosen = chosen
	_name.text = file
	_name.select_all_on_focus = file != ""
	_name.select(0, file.get_basename().length())
	var actions := {
		DisplayServer.FILE_DIALOG_MODE_SAVE_FILE: tr("Save"),
		DisplayServer.FILE_DIALOG_MODE_OPEN_DIR: tr("Choose this folder")
	}
	(%Confirm as Button).text = actions.get(mode, tr("Open"))
	_enter_folder(start)


func _enter_folder(path: String) -> void:
	var directory := DirAccess.open(path)
	if not directory:
		app.toast.say(tr("{name} cannot be opened.").format({"name": path}))
		return
	folder = path
	_folders = directory.get_directories()
	_files = (
		PackedStringArray()
		if _mode == DisplayServer.FILE_DIALOG_MODE_OPEN_DIR
		else directory.get_files()
	)
	(%Path as Label).text = folder if folder.length() <= 40 else "…" + folder.right(39)
	(%Up as Button).disabled = folder.get_base_dir() in ["", folder]
	_list.show_rows(_folders.size() + _files.size(), _describe, -1)
	_list.offset = 0
	(%Empty as Label).visible = _list.count == 0


func _describe(row: int) -> Dictionary:
	if row < _folders.size():
		return {"title": _folders[row], "icon": FOLDER_ICON, "icon_ink": &"warn"}
	return {"title": _files[row - _folders.size()], "icon": FILE_ICON}


func _on_row_activated(row: int) -> void:
	if row < _folders.size():
		_enter_folder(folder.path_join(_folders[row]))
		return
	_name.text = _files[row - _folders.size()]
	if _mode != DisplayServer.FILE_DIALOG_MODE_SAVE_FILE:
		_confirm()


func _go_up() -> void:
	_enter_folder(folder.get_base_dir())


func _confirm(_typed := "") -> void:
	# Windows copies a path in quotes.
	var typed := _name.text.strip_edges().trim_prefix('"').trim_suffix('"')
	var path := (typed if typed.is_absolute_path() else folder.path_join(typed)).simplify_path()
	var is_folder := DirAccess.dir_exists_absolute(path)
	if is_folder and _mode == DisplayServer.FILE_DIALOG_MODE_OPEN_DIR:
		_finish(path)
	elif is_folder:
		_name.text = ""
		_enter_folder(path)
	elif _mode == DisplayServer.FILE_DIALOG_MODE_SAVE_FILE and FileAccess.file_exists(path):
		var question := tr("{name} exists already.").format({"name": path.get_file()})
		app.dialogs.confirm(title, question, tr("Replace"), _finish.bind(path))
	elif _mode == DisplayServer.FILE_DIALOG_MODE_SAVE_FILE or FileAccess.file_exists(path):
		_finish(path)
	else:
		app.toast.say(tr("{name} cannot be opened.").format({"name": path}))


func _finish(path: String) -> void:
	close()
	_chosen.call(PackedStringArray([path]))
