extends "../support/app_suite.gd"
## Links and backups, which take a player's games to another device.

const MATE_IN_ONE = '[FEN "3k5/9/9/9/9/9/9/9/R8/4K4 w"]\n[Result "1-0"]\n1. a1d1 1-0'


## The link in the dialog that is open.
func shown_link():
	return app.dialogs.top()._text


func share(pgn, ply, labels):
	app.records.open_text(pgn)
	await records_settle()
	for _ply in ply:
		press("PageDown")
	await choose("More > Save or share > Share a link > " + labels)
	return shown_link()


func open_link(link):
	app.records.open_text("Look: %s." % link)
	await records_settle()
	await records_settle()


func test_a_game_arrives_with_its_notes_and_a_position_without_them():
	var game = await share(ANNOTATED, 1, "The whole game")
	check(node("Code").texture.get_width() > 40)
	await choose("Close > More > Save or share > Share a link > This position")
	var position_link = shown_link()
	var fen = app.screen.get_node("%Board").get_fen()

	await set_up()
	await open_link(position_link)
	equal(board.get_fen(), fen)
	equal(XiangqiLink.find(position_link).get_study().get_move_count(), 0)
	await open_link(game)
	var browser = Records.of(app).browser
	equal(browser.games.get_count(), 1)
	var arrived = await Records.of(app).read(browser.games, 0)
	check("屏风马" in arrived.get_pgn("iccs") and "Yang [b]" in arrived.get_pgn("iccs"))
	equal(arrived.get_move_count(), 6)


func test_a_puzzle_arrives_to_be_solved():
	var link = await share(MATE_IN_ONE, 0, "This position as a puzzle")
	await set_up()
	await open_link(link)
	equal(node("Title").text, "A puzzle for you")
	tap("a1d1")
	await until(func(): return said().begins_with("Solved"))


func test_a_damaged_link_says_so_and_files_nothing():
	var link = await share(ANNOTATED, 0, "The whole game")
	await set_up()
	await open_link(link.left(-9))
	check("cut short" in app.toast.message(), app.toast.message())
	await go_to("Library")
	equal(Records.of(app).browser.games.get_count(), 0)


func test_links_lead_to_the_site_that_the_project_names():
	ProjectSettings.set_setting(LinkDialog.SITE_SETTING, "https://example.org/xq/")
	var link = await share(ANNOTATED, 0, "The whole game")
	ProjectSettings.set_setting(LinkDialog.SITE_SETTING, "")
	check(link.begins_with("https://example.org/xq/#xq1-game-"), link)


func test_a_move_by_link_can_be_taken_back_only_until_it_is_sent():
	app.to_home()
	await choose("Two devices > Far apart? Play by link")
	check(node("Send").disabled)
	tap("b2e2")
	await choose("Undo")
	tap("h2e2 h9g7")
	equal(board.get_moves(), PackedStringArray(["h2e2"]))
	await choose("Send")
	var first = shown_link()
	await choose("Close")
	check(node("Undo").disabled and said().begins_with("Your friend's turn"), said())
	await open_link(first)
	check("no new move" in said(), said())

	await set_up()
	await open_link(first)
	check(board.flipped and said().begins_with("Your move"), said())
	await choose("Resign > Resign > Send")
	check('[Result "1-0"]' in XiangqiLink.find(shown_link()).get_study().get_pgn("iccs"))


func test_a_game_by_link_and_its_unsent_move_are_found_again_from_home():
	app.to_home()
	await choose("Two devices > Far apart? Play by link")
	tap("h2e2")
	await launch()
	await until(func(): return node("ByLink").visible)
	await choose("A game by link")
	equal(board.get_moves(), PackedStringArray(["h2e2"]))
	await choose("Send > Close")
	await launch()
	await choose("Two devices > Far apart? Play by link")
	await tap_row(1)
	check(node("Undo").disabled and board.get_moves().size() == 1)
	app.to_home()
	await choose("Two devices > Far apart? Play by link")
	await tap_row(0)
	tap("b2e2")
	await choose("Undo")
	await go_to("Library")
	equal(Records.of(app).browser.games.get_count(), 1)


func test_a_backup_from_settings_restores_on_an_empty_device():
	app.records.open_text(ANNOTATED)
	await records_settle()
	app.settings.board = "paper"
	app.settings.pieces = "simplified"
	await play_a_friend()
	tap("h2e2")
	var path = OS.get_environment("XIANGQI_HOME").path_join("all.xqbackup")
	await choose("More > Settings > Back up")
	await pick_file(path)
	equal(app.toast.message(), "Saved as all.xqbackup.")

	await set_up()
	await go_to("Library")
	await drop([path])
	await choose("Restore")
	await records_settle()
	equal([Records.of(app).browser.games.get_count(), app.settings.board], [2, "paper"])
	equal(app.settings.pieces, "simplified")

	await set_up()
	await choose("Restore a backup")
	await pick_file(path)
	check(app.screen is HomeScreen and app.settings.pieces == "simplified")

	app.show_settings()
	await choose("Restore a backup")
	await pick_file(write_file("game.pgn", ANNOTATED))
	equal(app.toast.message(), "This file is not a backup, or it is cut short.")


func test_a_newcomer_who_comes_by_a_link_gets_pictures_and_is_not_asked_again():
	app.records.open_text(
		XiangqiLink.to_position(XiangqiStudy.from_bytes("1. h2e2".to_utf8_buffer())).get_text("")
	)
	await launch()
	check(app.screen is HomeScreen and app.settings.pieces == "pictures")
