class_name LibraryBrowser
extends Node
## The library as the player has narrowed and sorted it, and the changes that can be made to it.

## The games, the collections or the filter are different.
signal changed
signal narrowed
## An import or another change has come further, or has ended.
signal progressed
## Games were erased or read again, so one that is open elsewhere may be out of date.
signal rewritten
## The player wants to choose the encoding of a file that could not be read.
signal encoding_doubted(source: XiangqiSource)

var database: XiangqiDatabase
## Call [method narrow] after changing it.
var filter := XiangqiFilter.new()
var order := "natural"
## Null until the first search is answered.
var games: XiangqiGames
var collections: Array[XiangqiCollection] = []

var _app: App
## Imports and other changes.
var _work: Array[XiangqiTask] = []
var _searching := LatestTask.new()
var _listing := LatestTask.new()


func _init(app: App) -> void:
	_app = app
	database = app.storage.open_database()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and collections:
		list_collections()


## Shows the progress of [param task] and any failure, and gives its result when awaited.
func follow(task: XiangqiTask) -> Variant:
	_work.append(_app.watch(task))
	task.progressed.connect(progressed.emit.unbind(1))
	var result: Variant = await task.finished
	_work.erase(task)
	progressed.emit()
	return result


## From 0 to 1, or -1 with nothing under way.
func progress() -> float:
	return _work[-1].get_progress() if _work else -1.0


## The work ends early, and still reports.
func cancel() -> void:
	for task in _work:
		task.cancel()


## Shows what the index has at once, and again if the folder has changed since.
func refresh() -> void:
	_reload()
	if _work:
		return
	var found: XiangqiReport = await follow(database.refresh())
	if found:
		report(found)
		if found.is_changed:
			_reload()


func narrow() -> void:
	narrowed.emit()
	_search()


func show_all() -> void:
	filter = XiangqiFilter.new()
	narrow()


func show_last_import() -> void:
	filter = XiangqiFilter.new()
	filter.imported = true
	narrow()


func show_copies(id: String) -> void:
	filter = XiangqiFilter.new()
	filter.copies_of = id
	narrow()


func sort(new_order: String) -> void:
	order = new_order
	narrow()


func list_collections() -> void:
	var listed: Variant = await _listing.replace(_app.watch(database.list_collections()))
	if listed == null:
		return
	collections = listed
	if filter.collection and not collection():
		filter.collection = ""
		narrow()
	changed.emit()


## The collection with this id or, without one, the one on show. Null for all games.
func collection(id := "") -> XiangqiCollection:
	for one in collections:
		if one.id == (id if id else filter.collection):
			return one
	return null


## The name of that collection, or else [param otherwise].
func collection_name(otherwise := "", id := "") -> String:
	return collection(id).name if collection(id) else otherwise


func delete(chosen: XiangqiGames) -> void:
	_change(database.delete(chosen, filter.collection), tr("Deleted."), tr("Restore"))


func restore(chosen: XiangqiGames) -> void:
	_change(database.restore(chosen), tr("Restored."), tr("Undo", "an edit"))


## To the collection with the id [param to] or, without one, to a new one. Games that are only added
## stay where they are too.
func put(chosen: XiangqiGames, to: String, new_name: String, is_added: bool) -> void:
	if is_added:
		_change(database.add_games(chosen, to, new_name), tr("Added."), tr("Undo", "an edit"))
	else:
		var moving := database.move_games(chosen, filter.collection, to, new_name)
		_change(moving, tr("Moved."), tr("Undo", "an edit"))


func rename(new_name: String) -> void:
	_change(database.rename(filter.collection, new_name))


func erase(chosen: XiangqiGames) -> void:
	_change(database.erase(chosen), tr("Erased."))
	rewritten.emit()


func undo(change: XiangqiChange) -> void:
	_change(database.undo(change))


func export(path: String, chosen: XiangqiGames, format: String) -> void:
	var notation := _app.preferences.notation_for(format)
	var task := database.export(chosen, path, format, notation, _app.settings.share_marks)
	_change(task, Words.saved_as(path))


## Tells of what an import or a refresh could not read.
func report(found: XiangqiReport) -> void:
	if found.problems:
		var choose := encoding_doubted.emit.bind(found.misread) if found.misread else Callable()
		var heading := tr("Not everything could be read")
		_app.dialogs.report(heading, found.problems, tr("Choose the encoding"), choose)


func _change(task: XiangqiTask, news := "", undoing := "") -> void:
	var result: Variant = await follow(task)
	if not result:
		return
	if news:
		_app.toast.offer(news, undoing, undo.bind(result) if undoing else Callable())
	_reload()


func _reload() -> void:
	_search()
	list_collections()


func _search() -> void:
	var found: XiangqiGames = await _searching.replace(_app.watch(database.find(filter, order)))
	if found:
		games = found
		changed.emit()
