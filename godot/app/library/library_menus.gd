class_name LibraryMenus
extends RefCounted
## What can be done to the library's games. A menu keeps the games that it was opened for.

var _app: App
var _shelf: Shelf


func _init(app: App) -> void:
	_app = app
	_shelf = Records.of(app).shelf


func for_adding() -> void:
	var menu := _app.dialogs.menu(tr("Add games"))
	menu.add("open", tr("Open a record"), _app.records.choose_files)
	if not OS.has_feature("android"):
		menu.add("library", tr("Import a folder"), Records.of(_app).choose_folder)
	menu.add("paste", tr("Paste a game or FEN"), _app.records.paste)


func for_row(row: int) -> void:
	var games := _shelf.games
	var game := games.get_row(row)
	if not game:
		return
	var menu := _app.dialogs.menu(Words.one_line(Listing.game(game).title))
	if game.is_unfinished and not _shelf.filter.has("deleted"):
		menu.add("play", tr("Continue the game"), Records.of(_app).take_up.bind(game.id))
	menu.add("search", tr("Open"), Records.of(_app).analyse.bind(games, row))
	menu.add("puzzle", tr("Solve as puzzles from here"), _solve.bind(games, row))
	if game.has_copies and not _shelf.filter.has("copies_of"):
		menu.add("copy", tr("Show its copies"), _shelf.show_only.bind({"copies_of": game.id}))
	if not game.is_own:
		var choose := Records.of(_app).encodings.choose_for_game.bind(game.id)
		menu.add("tags", tr("Choose the encoding"), choose)
	_add_changes(menu, games.get_single(row))


func for_selection() -> void:
	var games := _shelf.games.get_selection()
	_add_changes(_app.dialogs.menu(Listing.games(games.get_count())), games)


## For all that is listed. [param select] starts a selection.
func for_list(select: Callable) -> void:
	var games := _shelf.games
	var has_games := games != null and games.get_count() > 0
	var collection := _shelf.collection()
	var menu := _app.dialogs.menu(Words.one_line(collection.get("name", tr("Library"))))
	menu.add("sort", tr("Sort"), _choose_order)
	menu.add("right", tr("Select games"), select, has_games)
	if collection and not collection.is_own:
		var rename := NameDialog.open.bind(_app, tr("Rename"), collection.name, _shelf.rename)
		menu.add("edit", tr("Rename"), rename)
	if has_games:
		menu.add("save", tr("Export these games"), _choose_format.bind(games))
	if has_games and _shelf.filter.has("deleted"):
		menu.add("delete", tr("Erase for good"), _confirm_erasing.bind(games))
	elif has_games and _shelf.filter:
		menu.add("delete", tr("Delete these games"), _shelf.delete.bind(games))
	menu.add("settings", tr("Settings"), _app.show_settings)


func _add_changes(menu: MenuDialog, games: XiangqiGames) -> void:
	if _shelf.filter.has("deleted"):
		menu.add("undo", tr("Restore"), _shelf.restore.bind(games))
		menu.add("delete", tr("Erase for good"), _confirm_erasing.bind(games))
		return
	# Copies that are alike are moved and deleted together, which would surprise here.
	if _shelf.filter.has("copies_of"):
		menu.add("save", tr("Export"), _choose_format.bind(games))
		return
	menu.add("open", tr("Move to a collection"), _choose_collection.bind(games))
	menu.add("save", tr("Export"), _choose_format.bind(games))
	menu.add("delete", tr("Delete"), _shelf.delete.bind(games))


func _confirm_erasing(games: XiangqiGames) -> void:
	var question := tr("Your notes are erased too. This cannot be undone.")
	var heading := "%s: %s" % [tr("Erase for good"), Listing.games(games.get_count())]
	_app.dialogs.confirm(heading, question, tr("Erase for good"), _shelf.erase.bind(games))


func _solve(games: XiangqiGames, row: int) -> void:
	_app.to_puzzles().open(BookPuzzles.new(_app, games), row)


func _choose_order() -> void:
	var orders := {
		"natural": tr("As filed"),
		"newest": tr("Newest first"),
		"oldest": tr("Oldest first"),
		"red": tr("By Red's name"),
		"black": tr("By Black's name"),
		"opening": tr("By opening"),
		"longest": tr("Longest first"),
	}
	var menu := _app.dialogs.menu(tr("Sort"))
	for order: String in orders:
		var icon := "right" if order == _shelf.order else "unchecked"
		menu.add(icon, orders[order], _shelf.sort.bind(order))


func _choose_collection(games: XiangqiGames) -> void:
	var collections := _shelf.collections
	var describe := func(row: int) -> Dictionary:
		return {"title": collections[row - 1].name if row else tr("New collection")}
	var create := func(new_name: String) -> void: _shelf.move(games, "", new_name)
	var choose := func(row: int) -> void:
		if row:
			_shelf.move(games, collections[row - 1].id)
		else:
			NameDialog.open(_app, tr("New collection"), "", create)
	ListDialog.open(_app, tr("Move to a collection"), collections.size() + 1, describe, -1, choose)


func _choose_format(games: XiangqiGames) -> void:
	var formats := {
		"pgn": tr("Save as PGN"),
		"pgn-gbk": tr("Save as PGN in GBK"),
		"dhtmlxq": tr("Save as DhtmlXQ"),
	}
	var menu := _app.dialogs.menu(tr("Export"))
	for format: String in formats:
		var file := (
			"%s.%s" % [_shelf.collection().get("name", "xiangqi"), Sharing.EXTENSIONS[format]]
		)
		var write := _shelf.export.bind(games, format)
		menu.add(
			"save", formats[format], _app.files.choose_destination.bind(tr("Export"), file, write)
		)
