class_name LibraryScreen
extends Screen
## Played and imported games, to search, open, solve and delete.

var _library: XiangqiLibrary

@onready var _list: RowList = %List
@onready var _search: LineEdit = %Search
@onready var _result: Choice = %Result


func _ready() -> void:
	_library = app.records.library
	_list.describe = _describe
	_result.value = ""
	app.records.changed.connect(_show_rows)
	app.records.imported.connect(_clear_search)


## With [param keep_rows], the list stays narrowed to an import.
func list(keep_rows: bool) -> void:
	var is_import_worth_listing := _library.shows_import() and _library.get_row_count() > 1
	if not keep_rows and not is_import_worth_listing:
		_show_all()
	_show_rows()
	Keys.focus(_list)


func refresh() -> void:
	_show_rows()


func shortcuts() -> Dictionary[String, Callable]:
	return {"Ctrl+F": _search.grab_focus, "Ctrl+Z": app.toast.accept}


func _show_rows() -> void:
	var progress := _library.get_progress()
	_list.count = _library.get_row_count()
	(%Working as Control).visible = progress >= 0
	(%Progress as ProgressBar).value = progress
	(%Imported as Control).visible = _library.shows_import()
	(%Count as Label).text = tr_n("{count} game", "{count} games", _list.count).format(
		{"count": _list.count}
	)
	(%Empty as Control).visible = _list.count == 0 and progress < 0
	if _search.text or _result.value:
		(%Advice as Label).text = tr("No game matches. Try fewer words.")
	else:
		(%Advice as Label).text = tr(
			"Games that you play are kept here. Add your own records too: PGN, XQF, CBL and more."
		)


func _describe(row: int) -> Dictionary:
	var game := _library.get_row(row)
	if not game:
		return {"title": ""}
	var has_players: bool = game.red != "" or game.black != ""
	var moves := ceili(game.plies / 2.0)
	var length := tr_n("{count} move", "{count} moves", moves).format({"count": moves})
	var details := [
		game.event if has_players else "", game.date, length if game.plies else tr("Position")
	]
	var title: String = Words.players(game.red, game.black) if has_players else game.event
	if game.is_study and title:
		details.push_front(tr("Your analysis"))
	return {
		"title": title if title else tr("Your analysis"),
		"detail": " · ".join(details.filter(func(detail: String) -> bool: return detail != "")),
		"badge": Words.result(game.result),
		"ink": &"red" if game.result == "1-0" else &"text",
	}


func _filter(_changed: Variant) -> void:
	_library.search(_search.text, _result.value)
	_list.current = -1
	_list.offset = 0
	_show_rows()


func _clear_search() -> void:
	_search.text = ""
	_result.value = ""
	_list.offset = 0
	_list.current = -1


func _go_to_rows(_text: String) -> void:
	_list.current = 0
	_list.grab_focus()


func _show_all() -> void:
	_library.show_all()
	app.records.list()


func _open(row: int) -> void:
	app.records.analyse(row)


func _solve(row: int) -> void:
	app.to_puzzles().open_row(row)


func _cancel() -> void:
	app.records.cancel()


func _show_sources() -> void:
	var menu := app.dialogs.menu(tr("Add games"))
	menu.add("open", tr("Open a record"), app.records.choose_files)
	if not OS.has_feature("android"):
		menu.add("library", tr("Import a folder"), app.records.choose_folder)
	menu.add("paste", tr("Paste a game or FEN"), app.records.paste)


func _show_more(row: int) -> void:
	var menu := app.dialogs.menu(Words.one_line(_describe(row).title))
	var in_file := _library.get_file_size(row)
	# Rows shift when files arrive, so nothing is deleted by number until they have.
	var is_settled := _library.get_progress() < 0
	menu.add("search", tr("Open"), _open.bind(row))
	menu.add("puzzle", tr("Solve as puzzles from here"), _solve.bind(row))
	menu.add("delete", tr("Delete"), _delete.bind(row, false), is_settled)
	if in_file > 1:
		var text := tr("Delete all {count} games of its file").format({"count": in_file})
		menu.add("delete", text, _delete.bind(row, true), is_settled)


func _delete(row: int, whole_file: bool) -> void:
	var error := _library.delete(row, whole_file)
	if error:
		app.toast.warn(error)
	else:
		app.toast.offer(tr("Deleted."), tr("Restore"), _undo_deletion)
	_show_rows()


func _undo_deletion() -> void:
	var error := _library.undo_deletion()
	if error:
		app.toast.warn(error)
	_show_rows()


## On a low screen the search and the filter share a row.
func _arrange() -> void:
	(%Filters as BoxContainer).vertical = size.x < 520
