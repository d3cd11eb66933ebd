class_name Records
extends RecordsEntrance
## Brings records into the app, from wherever they come, without holding up the screen.

## An import this quick goes straight to its game, with no glimpse of the library.
const QUICK_SECONDS := 0.3

var app: App
var shelf: Shelf
var encodings: Encodings

var _importing := 0
var _reading := Waiter.new(self)


static func of(owner_app: App) -> Records:
	return owner_app.records


func _init(owner_app: App) -> void:
	app = owner_app
	shelf = Shelf.new(app)
	encodings = Encodings.new(app, shelf, _show_report)
	shelf.encoding_doubted.connect(encodings.choose)
	add_child(shelf)
	app.add_child(self)


func choose_files() -> void:
	app.files.choose_many(tr("Open a record"), open_files)


func choose_folder() -> void:
	app.files.choose_folder(tr("Import a folder"), func(path: String) -> void: open_files([path]))


func open_files(paths: PackedStringArray) -> void:
	if app.is_free():
		_import(shelf.database.import_files(paths))
	else:
		app.toast.say(tr("Finish this game first."))


func paste() -> void:
	open_text(Clipboard.read())


func open_text(text: String) -> void:
	var position := XiangqiStudy.from_bare_position(text)
	if text.strip_edges().is_empty():
		app.toast.say(tr("The clipboard holds no text."))
	elif position:
		app.to_analysis().open(position)
	else:
		_import(shelf.database.import_text(tr("Clipboard"), text))


## Reads a row's game and hands its study to [param opened].
func read(games: XiangqiGames, row: int, opened: Callable) -> void:
	_reading.replace(_open(games.get_row(row).get("id", "")), shelf.on_success(opened, "study"))


## The same by the game's id, and with no word if there is no such game.
func read_if_there(id: String, opened: Callable) -> void:
	var hand_over := func(result: Dictionary) -> void:
		if result.has("study"):
			opened.call(result.study)
	_reading.replace(_open(id), hand_over)


## Brings an unfinished game back to the board.
func take_up(id: String) -> void:
	var go_on := func(game: XiangqiUnfinished) -> void: app.to_play().take_up(game)
	_reading.replace(shelf.database.find_unfinished(id), shelf.on_success(go_on, "game"))


## The board then steps through [param games]. It opens at [param fen], if the game reaches that.
func analyse(games: XiangqiGames, row: int, fen := "") -> void:
	read(games, row, _show_game.bind(games, row, fen))


## The latest edit of the game may still be on its way to the disk.
func _open(id: String) -> XiangqiTask:
	app.storage.flush()
	return shelf.database.open(id)


func _show_game(study: XiangqiStudy, games: XiangqiGames, row: int, fen: String) -> void:
	study.seek(fen)
	if app.is_free():
		app.to_analysis().open_among(study, games, row, fen)


func _import(task: XiangqiTask) -> void:
	_importing += 1
	shelf.work.wait(task, _on_imported)
	get_tree().create_timer(QUICK_SECONDS).timeout.connect(_show_progress)


func _show_progress() -> void:
	if _importing > 0 and app.is_free():
		app.to_library()


func _on_imported(report: Dictionary) -> void:
	_importing -= 1
	_show_report(report)


func _show_report(report: Dictionary) -> void:
	if report.has("error"):
		app.toast.warn(report.error)
	elif report.read == 0:
		_tell(report)
	else:
		shelf.list_collections()
		shelf.show_only({"imported": true})
		_reading.replace(shelf.database.find(shelf.filter, ""), _show_import.bind(report))


func _show_import(found: Dictionary, report: Dictionary) -> void:
	var is_single: bool = found.has("games") and found.games.get_count() == 1
	var has_news: bool = report.is_cancelled or report.passed_over + report.deleted > 0
	if is_single and not has_news and not report.problems:
		shelf.show_only({})
		analyse(found.games, 0)
	elif app.is_free():
		app.to_library()
		_tell(report)


func _tell(report: Dictionary) -> void:
	var sentences := {
		"added": tr_n("{count} game added.", "{count} games added.", report.added),
		"known": tr_n("{count} was here already.", "{count} were here already.", _known(report)),
		"deleted":
		tr_n(
			"{count} stays in Recently deleted.",
			"{count} stay in Recently deleted.",
			report.deleted
		),
		"flawed": tr_n("{count} has a warning.", "{count} have warnings.", report.flawed),
		"passed_over":
		tr_n("{count} file is no record.", "{count} files are no records.", report.passed_over),
	}
	var counts := report.merged({"known": _known(report)})
	var told := PackedStringArray()
	for kind: String in sentences:
		if counts[kind] > 0:
			told.append(sentences[kind].format({"count": counts[kind]}))
	if told:
		var undo := shelf.undo.bind(report.change) if report.added else Callable()
		app.toast.offer(" ".join(told), tr("Undo"), undo)
	shelf.report(report)


func _known(report: Dictionary) -> int:
	return report.read - report.added - report.deleted
