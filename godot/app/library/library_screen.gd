class_name LibraryScreen
extends Screen
## Played and imported games, by collection, to search, open, solve and arrange.

const CHECKED := preload("res://app/icons/right.svg")
const UNCHECKED := preload("res://app/icons/unchecked.svg")
## From this width the collections stand beside the games.
const WIDE := 860.0

var _shelf: Shelf
var _menus: LibraryMenus
var _is_selecting := false

@onready var _list: RowList = %List
@onready var _search: LineEdit = %Search


func _ready() -> void:
	_shelf = Records.of(app).shelf
	_menus = LibraryMenus.new(app)
	_list.describe = _describe
	_shelf.changed.connect(refresh)
	_shelf.narrowed.connect(_on_narrowed)
	_shelf.work.progressed.connect(_show_progress)
	_on_narrowed()
	_arrange()


func enter() -> void:
	app.storage.flush()
	_shelf.refresh()
	Keys.focus(_list)


func refresh() -> void:
	_list.count = _shelf.games.get_count() if _shelf.games else 0
	var criteria := Listing.criteria(_shelf.filter)
	(%Narrowed as Control).visible = criteria != ""
	(%Criteria as Label).text = Words.one_line(criteria)
	(%Count as Label).text = Listing.games(_list.count)
	(%Collection as Button).text = Words.one_line(_describe_place(_place()).title).left(24)
	(%Places as RowList).show_rows(_shelf.collections.size() + 2, _describe_place, _place())
	var advice := tr(
		"Games that you play are kept here. Add your own records too: PGN, XQF, CBL and more."
	)
	if _shelf.filter.has("deleted"):
		advice = tr("Deleted games wait here until you erase them.")
	elif criteria or _search.text:
		advice = tr("No game matches. Try fewer words.")
	(%Advice as Label).text = advice
	_show_selection()
	_show_progress()


func shortcuts() -> Dictionary[String, Callable]:
	return {"Ctrl+F": _search.grab_focus, "Ctrl+Z": app.toast.accept, "Ctrl+A": _select_all}


func go_back() -> bool:
	if _shelf.filter.has("copies_of") and not _is_selecting:
		_show_all()
		return true
	var was_selecting := _is_selecting
	_select(false)
	return was_selecting


func _show_progress() -> void:
	var progress := _shelf.work.progress()
	(%Working as Control).visible = progress > 0
	(%Progress as ProgressBar).value = progress
	(%Done as Label).text = "%d%%" % (100 * progress)
	(%Empty as Control).visible = _shelf.games != null and _list.count == 0 and progress <= 0


func _show_selection() -> void:
	var count := _shelf.games.get_selected_count() if _shelf.games else 0
	(%Add as Button).visible = not _is_selecting
	(%Selecting as Control).visible = _is_selecting
	(%Act as Button).disabled = count == 0
	(%Act as Button).text = Listing.games(count) + "…"
	_list.has_more = not _is_selecting
	_list.queue_redraw()


func _on_narrowed() -> void:
	if _search.text != _shelf.filter.get("text", ""):
		_search.text = _shelf.filter.get("text", "")
	_list.current = -1
	_list.offset = 0


func _describe(row: int) -> Dictionary:
	var game := _shelf.games.get_row(row)
	var described := Listing.game(game)
	if game and _shelf.filter.has("copies_of"):
		described.detail = (
			"%s · %s" % [_shelf.collection(game.collection).get("name", ""), described.detail]
		)
	if _is_selecting:
		var is_selected := _shelf.games.is_selected(row)
		described.icon = CHECKED if is_selected else UNCHECKED
		described.icon_ink = &"accent" if is_selected else &"muted"
	return described


## All games come first among the places, then the collections, and last what was deleted.
func _place() -> int:
	if _shelf.filter.has("deleted"):
		return _shelf.collections.size() + 1
	return _shelf.collections.find(_shelf.collection()) + 1


func _describe_place(row: int) -> Dictionary:
	if row == 0 or row > _shelf.collections.size():
		return {"title": tr("Recently deleted") if row else tr("All games")}
	var collection := _shelf.collections[row - 1]
	return {"title": collection.name, "badge": str(collection.games), "ink": &"muted"}


func _go_to_place(row: int) -> void:
	var is_deleted := row > _shelf.collections.size()
	var id: String = _shelf.collections[row - 1].id if row and not is_deleted else ""
	_shelf.narrow({"collection": id, "deleted": is_deleted, "imported": false, "copies_of": ""})


func _choose_place() -> void:
	var count := _shelf.collections.size() + 2
	ListDialog.open(app, tr("Collections"), count, _describe_place, _place(), _go_to_place)


func _on_search_changed(text: String) -> void:
	_shelf.narrow({"text": text})


func _go_to_rows(_text: String) -> void:
	_list.current = 0
	_list.grab_focus()


func _show_filter() -> void:
	FilterDialog.open(app)


func _show_all() -> void:
	_shelf.show_only({})


func _open(row: int) -> void:
	if _is_selecting:
		_shelf.games.select(row, row, not _shelf.games.is_selected(row))
		_show_selection()
	elif _shelf.games.get_row(row).get("is_unfinished") and not _shelf.filter.has("fen"):
		_menus.for_row(row)
	else:
		Records.of(app).analyse(_shelf.games, row, _shelf.filter.get("fen", ""))


func _select(is_selecting: bool) -> void:
	_is_selecting = is_selecting
	if _shelf.games:
		_shelf.games.select(0, _list.count - 1, false)
	_show_selection()


func _select_all() -> void:
	_is_selecting = _list.count > 0
	if _is_selecting:
		_shelf.games.select(0, _list.count - 1, _shelf.games.get_selected_count() < _list.count)
	_show_selection()


func _act_on_selection() -> void:
	_menus.for_selection()


func _cancel() -> void:
	_shelf.work.cancel()


func _show_sources() -> void:
	_menus.for_adding()


func _show_more(row: int) -> void:
	_menus.for_row(row)


func _show_list_menu() -> void:
	_menus.for_list(_select.bind(true))


## On a low screen the search and the collection share a row.
func _arrange() -> void:
	if is_node_ready():
		(%Filters as BoxContainer).vertical = size.x < 520
		(%Side as Control).visible = size.x >= WIDE
		(%Collection as Button).visible = size.x < WIDE
