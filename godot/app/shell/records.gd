class_name Records
extends RecordsEntrance
## Brings records into the app, from wherever they come, without holding up the screen.

## An import this quick goes straight to its game, with no glimpse of the library.
const QUICK_SECONDS := 0.3

var app: App
var shelf: Shelf

var _importing := 0
var _reading := Waiter.new(self)


static func of(owner_app: App) -> Records:
	return owner_app.records


func _init(owner_app: App) -> void:
	app = owner_app
	shelf = Shelf.new(app)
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
	if text.strip_edges().is_empty():
		app.toast.say(tr("The clipboard holds no text."))
	else:
		_import(shelf.database.import_text(tr("Clipboard"), text))


## Reads a row's game and hands its study to [param opened].
func read(games: XiangqiGames, row: int, opened: Callable) -> void:
	var task := shelf.database.open(games.get_row(row).get("id", ""))
	_reading.replace(task, shelf.on_success(opened, "study"))


## The board then steps through [param games]. It opens at [param fen], if the game reaches that.
func analyse(games: XiangqiGames, row: int, fen := "") -> void:
	read(games, row, _show_game.bind(games, row, fen))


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
	if is_single and not (report.problems or report.is_cancelled or report.passed_over):
		shelf.show_only({})
		analyse(found.games, 0)
	elif app.is_free():
		app.to_library()
		_tell(report)


func _tell(report: Dictionary) -> void:
	var sentences := {
		"added": tr_n("{count} game added.", "{count} games added.", report.added),
		"known": tr_n("{count} was here already.", "{count} were here already.", _known(report)),
		"passed_over":
		tr_n("{count} file is no record.", "{count} files are no records.", report.passed_over),
	}
	var counts := report.merged({"known": _known(report)})
	var told := PackedStringArray()
	for kind: String in sentences:
		if counts[kind] > 0:
			told.append(sentences[kind].format({"count": counts[kind]}))
	if told:
		app.toast.offer(" ".join(told), tr("Undo"), shelf.undo if report.added else Callable())
	shelf.report(report.problems)


func _known(report: Dictionary) -> int:
	return report.read - report.added
