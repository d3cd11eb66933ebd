class_name Shelf
extends Node
## The library as the player has narrowed and sorted it, and the changes that can be made to it.

## The games, the collections or the filter are different.
signal changed
signal narrowed
## Games were erased or read again, so one that is open elsewhere may be out of date.
signal rewritten
## The player wants to choose the encoding of a file that could not be read.
signal encoding_doubted(source: XiangqiSource)

var database: XiangqiDatabase
## See [XiangqiDatabase]. Only what is set is in it.
var filter := {}
var order := "natural"
## Null until the first search is answered.
var games: XiangqiGames
var collections: Array[Dictionary] = []
## Imports and other changes.
var work := Waiter.new(self)

var _app: App
var _searching := Waiter.new(self)
var _listing := Waiter.new(self)


func _init(app: App) -> void:
	_app = app
	database = app.storage.open_database()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and collections:
		list_collections()


## Shows what the index has at once, and again if the folder has changed since.
func refresh() -> void:
	_reload()
	if not work.is_busy():
		work.wait(database.refresh(), on_success(_on_refreshed))


func show_only(criteria: Dictionary) -> void:
	filter = {}
	narrow(criteria)


## An empty value lifts its criterion.
func narrow(criteria: Dictionary) -> void:
	for criterion: String in criteria:
		if criteria[criterion]:
			filter[criterion] = criteria[criterion]
		else:
			filter.erase(criterion)
	narrowed.emit()
	_search()


func sort(new_order: String) -> void:
	order = new_order
	narrow({})


func list_collections() -> void:
	_listing.replace(database.list_collections(), on_success(_on_listed, "collections"))


## The collection with this id or, without one, the one on show. Empty for all games.
func collection(id := "") -> Dictionary:
	for one in collections:
		if one.id == (id if id else _within()):
			return one
	return {}


func delete(chosen: XiangqiGames) -> void:
	_change(database.delete(chosen, _within()), tr("Deleted."), tr("Restore"))


func restore(chosen: XiangqiGames) -> void:
	_change(database.restore(chosen), tr("Restored."), tr("Undo"))


## To the collection with the id [param to] or, without one, to a new one.
func move(chosen: XiangqiGames, to: String, new_name := "") -> void:
	_change(database.move_games(chosen, _within(), to, new_name), tr("Moved."), tr("Undo"))


func rename(new_name: String) -> void:
	_change(database.rename(_within(), new_name))


func erase(chosen: XiangqiGames) -> void:
	_change(database.erase(chosen), tr("Erased."))
	rewritten.emit()


func undo(change: XiangqiChange) -> void:
	_change(database.undo(change))


func export(path: String, chosen: XiangqiGames, format: String) -> void:
	var task := database.export(chosen, path, format, _app.preferences.notation_for(format))
	_change(task, Words.saved_as(path))


## Wraps [param done] for a task, so that a failure is told instead. It gets the result's
## [param field] or, without one, all of it.
func on_success(done: Callable, field := "") -> Callable:
	return func(result: Dictionary) -> void:
		if result.has("error"):
			_app.toast.warn(result.error)
		else:
			done.call(result[field] if field else result)


## Tells of what an import or a refresh could not read.
func report(result: Dictionary) -> void:
	if result.problems:
		var choose := encoding_doubted.emit.bind(result.misread) if result.misread else Callable()
		var heading := tr("Not everything could be read")
		_app.dialogs.report(heading, result.problems, tr("Choose the encoding"), choose)


func _within() -> String:
	return filter.get("collection", "")


func _change(task: XiangqiTask, news := "", undoing := "") -> void:
	work.wait(task, on_success(_on_changed.bind(news, undoing)))


func _on_changed(result: Dictionary, news: String, undoing: String) -> void:
	if news:
		_app.toast.offer(news, undoing, undo.bind(result.change) if undoing else Callable())
	_reload()


func _on_refreshed(result: Dictionary) -> void:
	report(result)
	if result.is_changed:
		_reload()


func _reload() -> void:
	_search()
	list_collections()


func _search() -> void:
	_searching.replace(database.find(filter, order), on_success(_on_found, "games"))


func _on_found(found: XiangqiGames) -> void:
	games = found
	changed.emit()


func _on_listed(listed: Array[Dictionary]) -> void:
	collections = listed
	if filter.has("collection") and not collection():
		narrow({"collection": ""})
	changed.emit()
