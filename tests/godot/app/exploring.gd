extends "../support/app_suite.gd"
## Openings, the explorer, and the tools of study.

const CLUB = """[Red "Hu"] [Result "1-0"] 1. h2e2 h9g7 1-0
[Red "Li"] [Result "0-1"] 1. b2e2 b9c7 0-1
[Red "Wu"] [Result "1-0"] 1. c3c4 g6g5 1-0
"""


func rows():
	var all = node("ExplorerPane").get_node("%Rows").get_children()
	return all.filter(func(it): return it.visible)


func test_the_opening_is_named_in_play_and_in_study():
	await play_a_friend()
	tap("h2e2 h7e7")
	await frames()
	contains(said(), "Same Direction Cannons")
	await go_to("Study > Analysis board")
	tap("b2e2 b7e7")
	contains(node("Opening").text, "D00")


func test_the_masters_moves_are_listed_and_played():
	await go_to("Study > Analysis board > Explore")
	check(rows()[0].move.games > 5000)
	await tap_control(rows()[0])
	contains(["h2e2", "b2e2"], board.get_last_move())


func test_the_library_is_explored_with_mirror_images_together_and_under_its_filter():
	await drop([write_file("in/club.pgn", CLUB.replace("] ", "]\n"))])
	await go_to("Study > Analysis board > Explore > My library")
	await records_settle()
	equal(rows().map(func(it): return [it.move.games, it.move.red]), [[2, 1], [1, 1]])
	await tap_control(rows()[0])
	await choose("Games")
	await records_settle()
	equal(node("List").count, 2)
	await tap_row(1)
	equal([node("Title").text.left(2), app.screen.study.get_ply()], ["Li", 1])
	await choose("Filter")
	await tap_control(node("Player"))
	type_text("hu")
	await choose("Done")
	await records_settle()
	equal(rows().map(func(it): return [it.move.games, it.move.red]), [[1, 1]])


func test_glyphs_shapes_merged_moves_and_mirroring_reach_the_pgn():
	await go_to("Study > Analysis board")
	tap("h2e2")
	await choose("More > Edit the game > Mark this move > !  Good")
	await choose("More > Edit the game > Draw arrows and circles > Green pen")
	drag_at(point(board, "e2"), point(board, "e6"))
	tap("h9")
	await choose("Stop drawing")
	app.screen.editing.merge("1. h2e2 h9g7 (1... h7e7)")
	await choose("More > Edit the game > Swap left and right")
	var pgn = app.screen.study.get_pgn("iccs").to_lower()
	for part in ["$1", "[%cal ge2e6]", "[%csl gb9]", "b9-c7", "b7-e7"]:
		contains(pgn, part)
	await choose("More > Variations")
	press("End Enter")
	await frames()
	equal(app.screen.study.get_ply(), 2)
