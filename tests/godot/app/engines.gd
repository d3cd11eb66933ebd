extends "../support/app_suite.gd"
## Outside engines, chosen in the settings.


func test_an_outside_engine_is_chosen_set_and_played():
	await go_to("Settings > Outside engine > Choose a program")
	await pick_file(write_file("not-an-engine", "text"))
	await until(func(): return "failed" in node("Status").text)
	await choose("Choose a program")
	await pick_file(OS.get_environment("XIANGQI_PEER"))
	await until(func(): return "Fairy" in node("Status").text)
	var fields = node("Options").find_children("*", "LineEdit", true, false)
	var hash_field = fields.filter(func(it): return it.accessibility_name.begins_with("Hash"))[0]
	await tap_control(hash_field)
	press("Ctrl+A")
	type_text("8")
	await choose("This engine > Close > Close")
	await new_game("Engine")
	equal(board.engine_options, {"Hash": "8"})
	tap("h2e2")
	await until(func(): return board.get_moves().size() == 2)
	equal(board.black_player, "engine")
	await go_to("Study > Analysis board")
	await until(func(): return "Fairy" in node("EnginePane").get_node("%Heading").text)


func test_options_that_the_engine_no_longer_takes_are_dropped():
	app.settings.engine_path = OS.get_environment("XIANGQI_PEER")
	app.settings.engine_options = {"Hash": "8", "Threads": "0", "Old": "1"}
	await go_to("Settings > Outside engine")
	await until(func(): return "Fairy" in node("Status").text)
	equal(app.settings.engine_options, {"Hash": "8"})


func test_an_engine_that_cannot_search_yet_still_offers_its_options():
	var script = """#!/bin/sh
while read -r line; do case "$line" in
uci) echo option name EvalFile type string default lost.nnue; echo uciok;;
isready) echo readyok;; *"value found.nnue") found=1;;
go*) [ "$found" ] && echo bestmove h2e2 && continue; echo info string ERROR: no network; exit 1;;
esac; done"""
	var path = write_file("fish", script)
	FileAccess.set_unix_permissions(path, 0x1ed)
	await go_to("Settings > Outside engine > Choose a program")
	await pick_file(path)
	await until(func(): return "ERROR: no network" in node("Status").text)
	await tap_control(node("Options").find_children("*", "LineEdit", true, false)[0])
	press("Ctrl+A")
	type_text("found.nnue")
	await choose("Try it with these options")
	await until(func(): return "is ready" in node("Status").text)


func test_the_analysis_board_knows_a_textbook_endgame():
	var verdicts = {
		"2b1ka3/4a4/4b4/9/9/R8/9/9/9/4K4 w": ["Draw with best play", "Draw "],
		"9/4k4/9/9/9/9/8P/9/9/5K3 b": ["Red mates in 10", "Red mates in 10 "],
		"9/4k4/9/9/9/9/8P/9/9/5K3 b - - 90 80":
		["Red mates in 10, but the move limit would come first", "Move limit "],
		"9/5R3/4k4/9/9/9/9/5K3/9/5c3 w": ["Red mates in 8", "Red mates in 8 "],
	}
	for fen in verdicts:
		app.to_analysis().open(XiangqiStudy.from_fen(fen))
		var pane = node("EnginePane")
		await frames()
		await until(func(): return not pane.is_processing())
		equal(pane.get_node("%Verdict").text, verdicts[fen][0])
		check(pane.get_node("%First").text.begins_with(verdicts[fen][1]))
	check(FileAccess.file_exists("user://endgames/KR-KAABB.table"))


func test_every_move_of_an_endgame_has_its_result():
	app.to_analysis().open(XiangqiStudy.from_fen("2b1ka3/4a4/4b4/9/9/2R6/9/9/9/4K4 b"))
	await frames()
	await until(func(): return not node("EnginePane").is_processing())
	# The third line loses, so it gets no arrow.
	equal(board.get_arrows().size(), 2)
	var legal = board.get_legal_moves()
	await choose("All moves")
	var list = app.dialogs.top().get_node("%List")
	var rows = range(list.count).map(list.describe)
	equal(rows.size(), legal.size())
	equal([rows[1].detail, rows[2].detail], ["Draw with best play", "Red mates in 9"])
	press("Down")
	press("Enter")
	await until(func(): return board and board.get_moves().size() == 1)


func test_of_wins_with_no_distance_the_one_that_makes_progress_is_marked():
	app.to_analysis().open(XiangqiStudy.from_fen("4k4/9/9/9/R8/9/6n2/9/5K3/9 w"))
	await frames()
	await until(func(): return not node("EnginePane").is_processing())
	await choose("All moves")
	var list = app.dialogs.top().get_node("%List")
	var rows = range(list.count).map(list.describe)
	equal([rows[0].detail, rows[1].detail], ["Red wins", "Red wins"])
	equal([rows[0].get("badge"), rows[1].get("badge")], ["Best", null])


func test_analysis_goes_on_until_it_is_stopped_and_shows_whole_lines():
	app.to_analysis().open(XiangqiStudy.from_fen("1r2k4/9/9/p1p6/9/9/P1P6/9/9/R2K5 b - - 0 7"))
	var pane = node("EnginePane")
	await until(func(): return not pane.get_node("%GoOn").disabled)
	await choose("Keep thinking > Stop thinking")
	await until(func(): return not pane.is_processing())
	equal(board.get_arrows().size(), 3)
	await choose("Whole lines")
	equal(app.dialogs.top().get_node("%Text").text.count("\n7… "), 3)
