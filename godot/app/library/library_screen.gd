class_name LibraryScreen
extends Screen
## Played and imported games, by collection, to search, open, solve and arrange.

const CHECKED := preload("res://app/icons/right.svg")
const UNCHECKED := preload("res://app/icons/unchecked.svg")
## From this width the collections stand beside the games.
const WIDE := 860.0
## From this size the games are a table, with a board to preview them. Its rows need a mouse.
const DESK := Vector2(980, 640)

var _browser: LibraryBrowser
var _menus: LibraryMenus
var _is_selecting := false
## The row that was last chosen, from which Shift selects.
var _anchor := 0

@onready var _list: GameTable = %List
@onready var _search: LineEdit = %Search


func _ready() -> void:
	_browser = Records.of(app).browser
	_menus = LibraryMenus.new(app)
	_list.describe = _describe
	_browser.changed.connect(refresh)
	_browser.narrowed.connect(_on_narrowed)
	_browser.progressed.connect(_show_progress)
	Records.of(app).reviews.changed.connect(_show_reviews)
	(%Heads as TableHeads).sorted.connect(_browser.sort)
	_on_narrowed()
	_arrange()


func enter() -> void:
	_browser.refresh()
	Keys.focus(_list)


func refresh() -> void:
	_list.count = _browser.games.get_count() if _browser.games else 0
	var criteria := Listing.criteria(_browser.filter)
	(%Narrowed as Control).visible = criteria != ""
	(%Criteria as Label).text = Words.one_line(criteria)
	(%Collection as Button).text = Words.one_line(_describe_place(_place()).title).left(24)
	(%Places as RowList).show_rows(_browser.collections.size() + 2, _describe_place, _place())
	var advice := tr(
		"Games that you play are kept here. Add your own records too: PGN, XQF, CBL and more."
	)
	if _browser.filter.deleted:
		advice = tr("Deleted games wait here until you erase them.")
	elif criteria or _search.text:
		advice = tr("No game matches. Try fewer words.")
	(%Advice as Label).text = advice
	(%Heads as TableHeads).show_order(_browser.order)
	var small_board := (%Preview as GamePreview).board
	small_board.board_theme = app.preferences.look()
	small_board.sound = false
	small_board.slide_time = 0
	_preview(maxi(_list.current, 0))
	_show_selection()
	_show_progress()
	_show_reviews()


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"search": _search.grab_focus, &"undo": app.toast.accept, &"select_all": _select_all}


func go_back() -> bool:
	if _browser.filter.copies_of and not _is_selecting:
		_show_all()
		return true
	var was_selecting := _is_selecting
	_select(false)
	return was_selecting


func _show_progress() -> void:
	var progress := _browser.progress()
	(%Working as Control).visible = progress > 0
	(%Progress as ProgressBar).value = progress
	(%Done as Label).text = "%d%%" % (100 * progress)
	var is_reading := _list.count == 0 and (not _browser.games or progress >= 0)
	(%Count as Label).text = tr("Reading…") if is_reading else Listing.games(_list.count)
	(%Empty as Control).visible = _list.count == 0 and not is_reading


func _show_reviews() -> void:
	var batch := Records.of(app).reviews
	var tile: Tile = %Reviews
	tile.visible = batch.habits != null
	if tile.visible:
		tile.detail = batch.describe()
		tile.share = float(batch.done) / batch.total if batch.is_running else -1.0


func _show_habits() -> void:
	Records.of(app).reviews.show_habits()


func _show_selection() -> void:
	var count := _browser.games.get_selected_count() if _browser.games else 0
	(%Add as Button).visible = not _is_selecting
	(%Selecting as Control).visible = _is_selecting
	(%Act as Button).disabled = count == 0
	(%Act as Button).text = Listing.games(count) + "…"
	_list.has_more = not _is_selecting
	_list.queue_redraw()


func _on_narrowed() -> void:
	if _search.text != _browser.filter.text:
		_search.text = _browser.filter.text
	_list.current = -1
	_anchor = 0
	_list.offset = 0


func _describe(row: int) -> Dictionary:
	var is_pending := _browser.games.is_pending(row)
	var game := _browser.games.get_row(row)
	var described := Listing.game(game)
	described.is_pending = is_pending
	if game and _list.is_table:
		described.cells = Listing.cells(game)
	if game and _browser.filter.copies_of:
		if _list.is_table:
			described.cells[3] = _browser.collection_name("", game.collection)
		described.detail = (
			"%s · %s" % [_browser.collection_name("", game.collection), described.detail]
		)
	if _is_selecting:
		var is_selected := _browser.games.is_selected(row)
		described.icon = CHECKED if is_selected else UNCHECKED
		described.icon_ink = &"accent" if is_selected else &"muted"
	return described


## All games come first among the places, then the collections, and last what was deleted.
func _place() -> int:
	if _browser.filter.deleted:
		return _browser.collections.size() + 1
	return _browser.collections.find(_browser.collection()) + 1


func _describe_place(row: int) -> Dictionary:
	if row == 0 or row > _browser.collections.size():
		return {"title": tr("Recently deleted") if row else tr("All games")}
	var collection := _browser.collections[row - 1]
	return {"title": collection.name, "badge": str(collection.games), "ink": &"muted"}


func _go_to_place(row: int) -> void:
	var filter := _browser.filter
	filter.deleted = row > _browser.collections.size()
	filter.collection = _browser.collections[row - 1].id if row and not filter.deleted else ""
	filter.imported = false
	filter.copies_of = ""
	_browser.narrow()


func _choose_place() -> void:
	var count := _browser.collections.size() + 2
	ListDialog.open(app, tr("Collections"), count, _describe_place, _place(), _go_to_place)


func _on_search_changed(text: String) -> void:
	_browser.filter.text = text
	_browser.narrow()


func _go_to_rows(_text: String) -> void:
	_list.current = 0
	_list.grab_focus()


func _show_filter() -> void:
	FilterDialog.open(app)


func _show_all() -> void:
	_browser.show_all()


func _open(row: int) -> void:
	var game := _browser.games.get_row(row)
	if _is_selecting or _list.modifiers & (KEY_MASK_SHIFT | KEY_MASK_CTRL | KEY_MASK_META):
		_select_row(row)
	elif game and game.is_unfinished and not _browser.filter.fen:
		_menus.for_row(row)
	else:
		Records.of(app).analyse(_browser.games, row, Listing.sought(_browser.filter))
	_anchor = row


func _select_row(row: int) -> void:
	_is_selecting = true
	if _list.modifiers & KEY_MASK_SHIFT:
		_browser.games.select(mini(_anchor, row), maxi(_anchor, row), true)
	else:
		_browser.games.select(row, row, not _browser.games.is_selected(row))
	_show_selection()


func _preview(row: int) -> void:
	(%Preview as GamePreview).show_row(
		_browser.database, _browser.games, row, Listing.sought(_browser.filter)
	)


func _select(is_selecting: bool) -> void:
	_is_selecting = is_selecting
	if _browser.games:
		_browser.games.select(0, _list.count - 1, false)
	_show_selection()


func _select_all() -> void:
	_is_selecting = _list.count > 0
	if _is_selecting:
		_browser.games.select(0, _list.count - 1, _browser.games.get_selected_count() < _list.count)
	_show_selection()


func _act_on_selection() -> void:
	_menus.for_selection()


func _cancel() -> void:
	_browser.cancel()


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
		_list.is_table = size.x >= DESK.x and size.y >= DESK.y and not Device.is_handheld()
		(%Heads as Control).visible = _list.is_table
		(%Preview as Control).visible = _list.is_table
		_preview(maxi(_list.current, 0))
