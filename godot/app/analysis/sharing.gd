class_name Sharing
extends RefCounted
## The ways a study leaves the app: as a file, as text, or as a picture.

const EXTENSIONS := {"pgn": "pgn", "pgn-gbk": "pgn", "dhtmlxq": "ubb", "xqf": "xqf"}
const PICTURE_SIZE := Vector2i(1116, 1284)
const ANIMATION_SIZE := Vector2i(446, 514)
const MOVE_SECONDS := 1.0
const END_SECONDS := 3.0
const LONGEST_ANIMATION := 600

var _app: App
var _board: GameMain
var _study: XiangqiStudy


func _init(app: App, board: GameMain, study: XiangqiStudy) -> void:
	_app = app
	_board = board
	_study = study


func show_menu() -> void:
	var menu := _app.dialogs.menu(tr("Save or share"))
	menu.add("link", tr("Share a link"), _offer_links)
	menu.add("save", tr("Save as PGN"), choose_file.bind("pgn"))
	menu.add("save", tr("Save as PGN in GBK"), choose_file.bind("pgn-gbk"))
	if not _study.is_jieqi():
		menu.add("save", tr("Save as DhtmlXQ"), choose_file.bind("dhtmlxq"))
		menu.add("save", tr("Save as XQF"), choose_file.bind("xqf"))
	menu.add("copy", tr("Copy as PGN"), copy_pgn)
	menu.add("copy", tr("Copy the moves"), copy_moves)
	menu.add("copy", tr("Copy the FEN"), copy_fen)
	var pictures := {"png": tr("Save as a picture"), "gif": tr("Save as an animation")}
	for kind: String in pictures:
		var write := save_picture if kind == "png" else save_animation
		var file := "%s.%s" % [_name(), kind]
		menu.add(
			"picture",
			pictures[kind],
			_app.files.choose_destination.bind(pictures[kind], file, write)
		)
	menu.add("picture", tr("Print"), _print)
	menu.add_switch(tr("With evaluations and arrows"), "share_marks")


func copy_fen() -> void:
	Clipboard.copy(_board.get_fen(), _app.toast)


func copy_pgn() -> void:
	Clipboard.copy(_shared().get_pgn(_app.preferences.notation()), _app.toast)


func copy_moves() -> void:
	Clipboard.copy(_study.get_move_list(_app.preferences.notation()), _app.toast)


func choose_file(format: String) -> void:
	_app.files.choose_destination(
		tr("Save or share"), "%s.%s" % [_name(), EXTENSIONS[format]], save_file.bind(format)
	)


func save_file(path: String, format: String) -> void:
	var task := _shared().save(path, format, _app.preferences.notation_for(format))
	var losses: Variant = await task.finished
	if task.error:
		_app.toast.warn(
			task.error if Files.is_uri(path) else "%s: %s" % [path.get_file(), task.error]
		)
	elif losses:
		_app.dialogs.report(tr("Saved, but the format cannot hold everything"), losses)
	elif not task.is_abandoned:
		_app.toast.say(Words.saved_as(path))


func save_picture(path: String) -> void:
	var camera := Photographer.new(_app, _board, PICTURE_SIZE)
	camera.transparent_bg = true
	var picture := await camera.shoot(_study)
	camera.queue_free()
	if picture:
		_report(path, XiangqiAnimation.save_still(picture, path))
	else:
		var failure := tr("The file could not be written ({cause}).")
		_app.toast.warn(failure.format({"cause": error_string(ERR_UNAVAILABLE)}))


## The present line, a move at each frame, so that the app goes on meanwhile.
func save_animation(path: String) -> void:
	if _study.get_line_length() > LONGEST_ANIMATION:
		_app.toast.warn(tr("An animation holds up to 300 moves."))
		return
	var camera := Photographer.new(_app, _board, ANIMATION_SIZE)
	var animation := XiangqiAnimation.new()
	var copy := _study.copy()
	var last := copy.get_line_length()
	for ply in last + 1:
		_app.toast.say("%s: %s" % [tr("Save as an animation"), Words.share(ply, last)])
		copy.go_to(ply)
		var picture := await camera.shoot(copy)
		if picture:
			animation.add_picture(picture, END_SECONDS if ply == last else MOVE_SECONDS)
	camera.queue_free()
	_report(path, animation.save(path))


func _report(path: String, writing: XiangqiTask) -> void:
	if await _app.watch(writing).finished:
		_app.toast.say(Words.saved_as(path))


func _print() -> void:
	var study := _study
	var start := func(printer: XiangqiPrinter, path: String) -> XiangqiTask:
		return printer.print_study(study, path)
	PrintDialog.open(_app, Words.study_title(_study), false, start)


func _shared() -> XiangqiStudy:
	return _study if _app.settings.share_marks else _study.copy_without_marks()


func _offer_links() -> void:
	Links.offer(_app, _study, _shared())


func _name() -> String:
	var title := Words.study_title(_study).left(40).strip_edges()
	return title if title else "xiangqi"
