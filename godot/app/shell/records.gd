class_name Records
extends RecordsEntrance
## Brings records into the app, from wherever they come, without holding up the screen.

## An import this quick goes straight to its game, with no glimpse of the library.
const QUICK_SECONDS := 0.3
const HOMEWORK_POST := "res://app/homework/homework_post.gd"

var app: App
var backups: Backups
var browser: LibraryBrowser
var encodings: Encodings
var reviews: BatchReview

var _importing := 0
var _reading := LatestTask.new()


static func of(owner_app: App) -> Records:
	return owner_app.records


## A record of one position, with rings on [param points].
static func position_text(title: String, fen: String, points: PackedStringArray) -> String:
	var rings := "{[%%csl Y%s]} " % ",Y".join(points) if points else ""
	var quoted := Words.one_line(title).replace("\\", "\\\\").replace('"', '\\"')
	var today := Time.get_date_string_from_system().replace("-", ".")
	return '[Event "%s"]\n[Date "%s"]\n[FEN "%s"]\n\n%s*\n' % [quoted, today, fen, rings]


func _init(owner_app: App) -> void:
	app = owner_app
	backups = Backups.new(app)
	browser = LibraryBrowser.new(app)
	encodings = Encodings.new(app, browser, _show_report)
	browser.encoding_doubted.connect(encodings.choose)
	reviews = BatchReview.new(app, browser.database)
	add_child(browser)
	add_child(reviews)
	app.add_child(self)


func choose_files() -> void:
	app.files.choose_many(tr("Open a record"), open_files)


func choose_backup() -> void:
	backups.choose_source()


func choose_folder() -> void:
	app.files.choose_folder(tr("Import a folder"), func(path: String) -> void: open_files([path]))


func open_files(paths: PackedStringArray) -> void:
	if not app.is_free():
		app.toast.say(tr("Finish this game first."))
	elif Array(paths).any(HomeworkEntrance.is_its_file):
		load(HOMEWORK_POST).open_files(paths, app)
	elif paths.size() == 1 and ScanEntrance.is_its_file(paths[0]):
		ScanEntrance.open_file(paths[0], app)
	elif paths.size() == 1 and paths[0].get_extension() == Backups.EXTENSION:
		var question := tr("Its games and progress are added to yours. Nothing is removed.")
		var restore := backups.restore.bind(paths[0])
		app.dialogs.confirm(tr("Restore a backup"), question, tr("Restore"), restore)
	else:
		_import(browser.database.import_files(paths))


func paste() -> void:
	if not app.is_free() or not Clipboard.read_picture(app):
		Clipboard.read(open_text, app.toast)


func open_text(text: String) -> void:
	var link := XiangqiLink.find(text)
	if link:
		Links.open(app, link)
	elif HomeworkEntrance.is_its_text(text):
		load(HOMEWORK_POST).open_text(text, app)
	elif text.strip_edges().is_empty():
		app.toast.say(tr("The clipboard holds no text."))
	else:
		open_record(tr("Clipboard"), text)


## Unless it is a bare position, the record joins the collection of this name.
func open_record(collection: String, text: String) -> void:
	var position := XiangqiStudy.from_bare_position(text)
	if position:
		app.to_analysis().open(position)
	else:
		_import(browser.database.import_text(collection, text))


## Reads a row's game, or gives null, when awaited. So does a reading that a later one overtakes.
func read(games: XiangqiGames, row: int) -> XiangqiStudy:
	return await _reading.replace(app.watch(browser.database.open_row(games, row)))


## The same by the game's id, and with no word if there is no such game.
func read_if_there(id: String) -> XiangqiStudy:
	return await _reading.replace(browser.database.open(id))


## Opens the repertoire that has most moves due.
func drill_what_is_due() -> void:
	var all := app.progress.list_due_repertoires()
	# The index may be new, as in a browser.
	if not all or not await browser.follow(browser.database.refresh()):
		return
	var opening := browser.database.open(all[0].game)
	var study: XiangqiStudy = await _reading.replace(opening)
	if opening.is_abandoned or not app.is_free():
		return
	var drill := XiangqiExercise.drill(study, all[0].side) if study else null
	if drill:
		app.to_exercise().open_drill(drill)
	else:
		app.progress.forget_repertoire(all[0])
		app.toast.say(tr("That repertoire is no longer in the library."))
		app.screen.refresh()


## Brings an unfinished game back to the board.
func take_up(id: String) -> void:
	var task := app.watch(browser.database.find_unfinished(id))
	var game: XiangqiUnfinished = await _reading.replace(task)
	if game and app.is_free():
		app.to_play().take_up(game)


## The board then steps through [param games]. It opens at [param fen], if the game reaches that.
func analyse(games: XiangqiGames, row: int, fen := "") -> void:
	var study := await read(games, row)
	if study and app.is_free():
		study.seek(fen)
		app.to_analysis().open_among(study, games, row, fen)


func _import(task: XiangqiTask) -> void:
	_importing += 1
	get_tree().create_timer(QUICK_SECONDS).timeout.connect(_show_progress)
	var report: XiangqiReport = await browser.follow(task)
	_importing -= 1
	if _importing == 0:
		Files.forget_picked()
	if report:
		_show_report(report)


func _show_progress() -> void:
	if _importing > 0 and app.is_free():
		app.to_library()


## A single game with nothing to tell of it goes straight to the board.
func _show_report(report: XiangqiReport) -> void:
	if report.read == 0:
		_tell(report)
		return
	browser.list_collections()
	browser.show_last_import()
	var search := browser.database.find(browser.filter, "")
	var games: XiangqiGames = await _reading.replace(search)
	if search.is_abandoned:
		return
	var has_news := report.is_cancelled or report.passed_over + report.deleted > 0
	if games and games.get_count() == 1 and not has_news and not report.problems:
		browser.show_all()
		analyse(games, 0)
	elif app.is_free():
		app.to_library()
		_tell(report)


func _tell(report: XiangqiReport) -> void:
	var known := report.read - report.added - report.deleted
	var sentences: PackedStringArray = [
		Words.count("{count} game added.", "{count} games added.", report.added),
		Words.count("{count} was here already.", "{count} were here already.", known),
		Words.count(
			"{count} stays in Recently deleted.",
			"{count} stay in Recently deleted.",
			report.deleted
		),
		Words.count("{count} has a warning.", "{count} have warnings.", report.flawed),
		Words.count(
			"{count} file is no record.", "{count} files are no records.", report.passed_over
		),
	]
	var counts: Array[int] = [
		report.added, known, report.deleted, report.flawed, report.passed_over
	]
	var told := PackedStringArray()
	for index in counts.size():
		if counts[index] > 0:
			told.append(sentences[index])
	if told:
		var undo := browser.undo.bind(report.change) if report.added else Callable()
		app.toast.offer(" ".join(told), tr("Undo", "an edit"), undo)
	browser.report(report)
