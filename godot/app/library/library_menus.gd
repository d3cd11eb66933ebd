class_name LibraryMenus
extends RefCounted
## What can be done to the library's games. A menu keeps the games that it was opened for.

var _app: App
var _browser: LibraryBrowser


func _init(app: App) -> void:
	_app = app
	_browser = Records.of(app).browser


func for_adding() -> void:
	var menu := _app.dialogs.menu(tr("Add games"))
	menu.add("open", tr("Open a record"), _app.records.choose_files)
	if not OS.has_feature("android"):
		menu.add("library", tr("Import a folder"), Records.of(_app).choose_folder)
	menu.add("paste", tr("Paste a game or FEN"), _app.records.paste)


func for_row(row: int) -> void:
	var games := _browser.games
	var game := games.get_row(row)
	if not game:
		return
	var menu := _app.dialogs.menu(Words.one_line(Listing.game(game).title))
	if game.is_unfinished and not _browser.filter.deleted:
		menu.add("play", tr("Continue the game"), Records.of(_app).take_up.bind(game.id))
	menu.add("search", tr("Open"), Records.of(_app).analyse.bind(games, row))
	menu.add("puzzle", tr("Solve as puzzles from here"), _solve.bind(games, row))
	if game.has_copies and not _browser.filter.copies_of:
		menu.add("copy", tr("Show its copies"), _browser.show_copies.bind(game.id))
	if not game.is_own:
		var choose := Records.of(_app).encodings.choose_for_game.bind(game.id)
		menu.add("tags", tr("Choose the encoding"), choose)
	_add_changes(menu, games.get_single(row))


func for_selection() -> void:
	var games := _browser.games.get_selection()
	_add_changes(_app.dialogs.menu(Listing.games(games.get_count())), games)


## For all that is listed. [param select] starts a selection.
func for_list(select: Callable) -> void:
	var games := _browser.games
	var has_games := games != null and games.get_count() > 0
	var collection := _browser.collection()
	var menu := _app.dialogs.menu(Words.one_line(_browser.collection_name(tr("Library"))))
	menu.add("sort", tr("Sort"), _choose_order)
	menu.add("right", tr("Select games"), select, has_games)
	menu.add("person", tr("A player's results"), _choose_player)
	if collection and not collection.is_own:
		var rename := NameDialog.open.bind(_app, tr("Rename"), collection.name, _browser.rename)
		menu.add("edit", tr("Rename"), rename)
	if has_games:
		menu.add("save", tr("Export these games"), _choose_format.bind(games))
		_add_teaching(menu, games)
	if has_games and _browser.filter.deleted:
		menu.add("delete", tr("Erase for good"), _confirm_erasing.bind(games))
	elif has_games and Listing.is_narrowed(_browser):
		menu.add("delete", tr("Delete these games"), _browser.delete.bind(games))
	menu.add("settings", tr("Settings"), _app.show_settings)


func _add_changes(menu: MenuDialog, games: XiangqiGames) -> void:
	if _browser.filter.deleted:
		menu.add("undo", tr("Restore"), _browser.restore.bind(games))
		menu.add("delete", tr("Erase for good"), _confirm_erasing.bind(games))
		return
	# Copies that are alike are moved and deleted together, which would surprise here.
	if _browser.filter.copies_of:
		menu.add("save", tr("Export"), _choose_format.bind(games))
		return
	menu.add("new", tr("Add to a collection"), _choose_collection.bind(games, true))
	menu.add("open", tr("Move to a collection"), _choose_collection.bind(games, false))
	menu.add("save", tr("Export"), _choose_format.bind(games))
	_add_teaching(menu, games)
	menu.add("delete", tr("Delete"), _browser.delete.bind(games))


func _confirm_erasing(games: XiangqiGames) -> void:
	var question := tr("Your notes are erased too. This cannot be undone.")
	var heading := "%s: %s" % [tr("Erase for good"), Listing.games(games.get_count())]
	_app.dialogs.confirm(heading, question, tr("Erase for good"), _browser.erase.bind(games))


func _solve(games: XiangqiGames, row: int) -> void:
	_app.to_puzzles().open(BookPuzzles.new(_app, games), row)


func _add_teaching(menu: MenuDialog, games: XiangqiGames) -> void:
	var heading := tr("Set as homework")
	var suggestion := _browser.collection_name(tr("Homework"))
	var ask := NameDialog.open.bind(_app, heading, suggestion, _set_homework.bind(games))
	if games.get_count() > 1:
		var review := Records.of(_app).reviews.start.bind(games, _browser.filter.player)
		menu.add("review", tr("Review these games"), review)
	menu.add("picture", tr("Print"), _print.bind(games))
	menu.add("learn", heading, ask)


func _set_homework(title: String, games: XiangqiGames) -> void:
	var making := _browser.database.make_homework(games, title)
	var homework: XiangqiHomework = await _browser.follow(making)
	if homework:
		HomeworkPost.send(homework, _app)


func _print(games: XiangqiGames) -> void:
	var start := func(printer: XiangqiPrinter, path: String) -> XiangqiTask:
		return _browser.database.print_games(games, printer, path)
	PrintDialog.open(_app, _browser.collection_name(), true, start)


func _choose_player() -> void:
	var known := _browser.filter.player if _browser.filter.player else _browser.filter.text
	NameDialog.open(_app, tr("A player's results"), known, PlayerPage.open.bind(_app))


func _choose_order() -> void:
	var orders := {
		"natural": tr("As filed"),
		"newest": tr("Newest first"),
		"oldest": tr("Oldest first"),
		Xiangqi.RED: tr("By Red's name"),
		Xiangqi.BLACK: tr("By Black's name"),
		"opening": tr("By opening"),
		"longest": tr("Longest first"),
	}
	var menu := _app.dialogs.menu(tr("Sort"))
	for order: String in orders:
		var icon := "right" if order == _browser.order else "unchecked"
		menu.add(icon, orders[order], _browser.sort.bind(order))


func _choose_collection(games: XiangqiGames, is_added: bool) -> void:
	var heading := tr("Add to a collection") if is_added else tr("Move to a collection")
	var collections := _browser.collections
	var describe := func(row: int) -> Dictionary:
		return {"title": collections[row - 1].name if row else tr("New collection")}
	var create := func(new_name: String) -> void: _browser.put(games, "", new_name, is_added)
	var choose := func(row: int) -> void:
		if row:
			_browser.put(games, collections[row - 1].id, "", is_added)
		else:
			NameDialog.open(_app, tr("New collection"), "", create)
	ListDialog.open(_app, heading, collections.size() + 1, describe, -1, choose)


func _choose_format(games: XiangqiGames) -> void:
	var formats := {
		"pgn": tr("Save as PGN"),
		"pgn-gbk": tr("Save as PGN in GBK"),
		"dhtmlxq": tr("Save as DhtmlXQ"),
	}
	var menu := _app.dialogs.menu(tr("Export"))
	for format: String in formats:
		var file := "%s.%s" % [_browser.collection_name("xiangqi"), Sharing.EXTENSIONS[format]]
		var write := _browser.export.bind(games, format)
		menu.add(
			"save", formats[format], _app.files.choose_destination.bind(tr("Export"), file, write)
		)
	menu.add_switch(tr("With evaluations and arrows"), "share_marks")
