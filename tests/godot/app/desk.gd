extends "../support/layout_suite.gd"
## The analysis board and the library in a wide window.


func set_up():
	await super()
	await resize(Vector2i(1280, 800))


func places():
	return ["Outline", "EngineDesk", "ExplorerDesk", "ReviewDesk"].map(
		func(pane): return rect_of(node(pane))
	)


func reds():
	return range(node("List").count).map(func(row): return node("List").describe.call(row).cells[0])


func click_row(row, is_shifted, is_controlled):
	var list = node("List")
	for pressed in [true, false]:
		var click = InputEventMouseButton.new()
		click.position = in_window(list, Vector2(100, (row + 0.5) * list.row_height()))
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = pressed
		click.shift_pressed = is_shifted
		click.ctrl_pressed = is_controlled
		send(click)
	await frames()


func open_club(names):
	var games = names.map(func(red): return ANNOTATED.replace("Hu", red))
	await drop([write_file("in/club.pgn", "".join(games))])
	await choose("Show all")
	await records_settle()


func test_every_pane_is_in_sight_and_keeps_its_place():
	await drop([write_file("opening.pgn", STUDY)])
	await frames(3)
	var before = places()
	for pane in ["EnginePane", "ExplorerPane", "ReviewPane", "Outline"]:
		check(node(pane).is_visible_in_tree(), pane)
	await tap_row(5, node("Outline"))
	equal(board.get_last_move(), "h0h6")
	contains(app.screen.study.get_outline_row(5, "wxf").words, "红车过河")
	await tap_control(node("ReviewPane").get_node("%Start"))
	await until(func(): return node("ReviewPane").get_node("%Findings").visible)
	await choose("Engine")
	equal([places(), node("EnginePane").visible], [before, false])
	check_layout("desk")
	await resize(Vector2i(1280, 640))
	var guide = node("ReviewPane").get_node("Findings/Guide")
	check(rect_of(node("ReviewDesk")).encloses(rect_of(guide)))
	await resize(Vector2i(1100, 760))
	await choose("Explore")
	check(node("Moves").visible and node("ExplorerPane").is_visible_in_tree())
	check_layout("narrow again")


func test_the_engines_lines_take_two_rows_and_the_openings_name_is_whole():
	await drop([write_file("opening.pgn", STUDY)])
	await tap_row(5, node("Outline"))
	var first = node("EnginePane").get_node("%First")
	var height = first.size.y
	await until(func(): return "\n" in first.text)
	await frames(2)
	equal(first.size.y, height)
	check(rect_of(node("NotesPane")).encloses(rect_of(node("Opening"))))


func test_a_deep_analysis_is_there_on_coming_back():
	await drop([write_file("opening.pgn", STUDY)])
	var heading = node("EnginePane").get_node("%Heading")
	var depth = func(): return int(heading.text.get_slice("depth", 1))
	await until(func(): return depth.call() >= 9)
	press("Right Left")
	check(depth.call() >= 9, heading.text)
	await frames(5)
	check(depth.call() >= 9, heading.text)


func test_the_arrows_step_after_a_menu_closes():
	await drop([write_file("opening.pgn", STUDY)])
	await choose("More")
	press("Escape Right Right")
	equal(app.screen.study.get_ply(), 2)


func test_the_table_shows_twenty_games_sorts_by_a_heading_and_previews():
	await open_club(["Li", "An", "Wu"])
	check(node("List").size.y / node("List").row_height() >= 20, str(node("List").size))
	for expected in [["An", "Li", "Wu"], ["Wu", "Li", "An"]]:
		await choose("Red")
		await records_settle()
		equal(reds(), expected)
	await until(func(): return node("SmallBoard").visible)
	equal(node("SmallBoard").get_last_move(), "i9h9")
	check_layout("table")


func test_shift_and_control_select_and_the_games_join_a_second_collection():
	await open_club(["An", "Bo", "Li", "Ma", "Wu"])
	await click_row(1, false, true)
	await click_row(3, true, false)
	await choose("3 games… > Add to a collection")
	await tap_row(0)
	type_text("Homework")
	await choose("Done")
	await records_settle()
	var filled = app.records.browser.collections.filter(func(one): return one.games > 0)
	equal(filled.map(func(one): return [one.name, one.games]), [["club", 5], ["Homework", 3]])


func test_material_opens_a_game_where_it_comes_about():
	var ending = '[Red "Li"]\n[FEN "3k5/9/9/9/r7n/9/P8/9/8R/4K4 w"]\n1. i1i5 d9d8 *\n\n'
	await drop([write_file("in/club.pgn", ending + ANNOTATED)])
	await choose("Filter")
	await tap_control(node("Material"))
	type_text("KRP-KR")
	await choose("Done")
	await records_settle()
	equal(reds(), ["Li"])
	await tap_row(0)
	equal(board.get_last_move(), "i1i5")


func test_an_opening_is_searched_for_and_a_players_page_leads_to_their_games():
	await open_club(["An", "Li"])
	await choose("Filter > Any opening")
	type_text("a1")
	press("Enter")
	await choose("Done")
	await records_settle()
	equal([app.records.browser.filter.opening, node("List").count], ["A1", 0])
	await choose("More > A player's results")
	type_text("li")
	await choose("Done")
	var total = node("List").describe.call(0)
	equal([total.title, total.detail, total.badge], ["As Red", "1 won, 0 drawn, 0 lost", "100%"])
	await tap_row(1)
	equal(reds(), ["Li"])
