class_name Sharing
extends RefCounted
## The ways a study leaves the app: as a file, as text, or as a picture.

## The whole record is now safe in a file or in the library.
signal saved

const EXTENSIONS := {"pgn": "pgn", "pgn-gbk": "pgn", "dhtmlxq": "ubb", "xqf": "xqf"}
const PICTURE_SIZE := Vector2i(1116, 1284)

var _app: App
var _board: GameMain
var _study: XiangqiStudy


func _init(app: App, board: GameMain, study: XiangqiStudy) -> void:
	_app = app
	_board = board
	_study = study


func show_menu() -> void:
	var menu := _app.dialogs.menu(tr("Save or share"))
	menu.add("library", tr("Save in the library"), save_in_library)
	menu.add("save", tr("Save as PGN"), choose_file.bind("pgn"))
	menu.add("save", tr("Save as PGN in GBK"), choose_file.bind("pgn-gbk"))
	menu.add("save", tr("Save as DhtmlXQ"), choose_file.bind("dhtmlxq"))
	menu.add("save", tr("Save as XQF"), choose_file.bind("xqf"))
	menu.add("copy", tr("Copy the moves"), copy_moves)
	menu.add("copy", tr("Copy the FEN"), copy_fen)
	menu.add(
		"picture",
		tr("Save as a picture"),
		_app.files.choose_destination.bind(tr("Save as a picture"), _name() + ".png", save_picture)
	)


func copy_fen() -> void:
	Clipboard.copy(_board.get_fen(), _app.toast)


func copy_moves() -> void:
	Clipboard.copy(_study.get_move_list(_app.preferences.notation()), _app.toast)


func save_in_library() -> void:
	if _app.storage.save_study(_study):
		saved.emit()
		_app.toast.say(tr("Saved in the library."))
	else:
		_app.toast.say(tr("It is not saved yet. The app keeps trying."))
	_app.show_notices()


func choose_file(format: String) -> void:
	_app.files.choose_destination(
		tr("Save or share"), "%s.%s" % [_name(), EXTENSIONS[format]], save_file.bind(format)
	)


func save_file(path: String, format: String) -> void:
	var result := _study.save(path, format, _app.preferences.notation())
	if result.error:
		_app.toast.warn(
			result.error if Files.is_uri(path) else "%s: %s" % [path.get_file(), result.error]
		)
	elif result.losses:
		_app.dialogs.report(tr("Saved, but the format cannot hold everything"), result.losses)
	else:
		saved.emit()
		_say_saved(path)


func save_picture(path: String) -> void:
	var camera := SubViewport.new()
	camera.size = PICTURE_SIZE
	camera.transparent_bg = true
	camera.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var model: GameMain = (load("res://addons/xiangqi/board.tscn") as PackedScene).instantiate()
	model.size = PICTURE_SIZE
	model.board_theme = _board.board_theme
	model.flipped = _board.flipped
	model.show_study(_study)
	camera.add_child(model)
	_app.add_child(camera)
	await _app.get_tree().process_frame
	RenderingServer.force_draw(false)
	var picture := camera.get_texture().get_image()
	camera.queue_free()
	var error := picture.save_png(path) if picture else ERR_UNAVAILABLE
	if error:
		_app.toast.warn(
			tr("The file could not be written ({cause}).").format({"cause": error_string(error)})
		)
	else:
		_say_saved(path)


func _say_saved(path: String) -> void:
	var named := tr("Saved as {name}.").format({"name": path.get_file()})
	_app.toast.say(tr("Saved.") if Files.is_uri(path) else named)


func _name() -> String:
	var title := Words.study_title(_study).left(40).strip_edges()
	return title if title else "xiangqi"
