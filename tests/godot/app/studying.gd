extends "../support/app_suite.gd"
## Opening, analysing, editing and saving records.


func open_annotated():
	await drop([write_file("in/club.pgn", ANNOTATED)])


func test_a_dropped_record_is_stepped_through_by_button_key_and_wheel():
	await open_annotated()
	equal([node("Title").text, node("Comment").text], ["Hu – Yang [b]", "An old favourite."])
	await choose("Next")
	press("Right")
	equal(node("Comment").text, "屏风马")
	mouse(point(board, "e5"), true, MOUSE_BUTTON_WHEEL_UP)
	mouse(point(board, "e5"), false, MOUSE_BUTTON_WHEEL_UP)
	await choose("C8.5")
	press("End")
	equal(Array(board.get_moves()), ["h2e2", "h7e7", "h0g2"])


func test_edits_go_through_every_format_and_leave_the_original_alone():
	await open_annotated()
	tap("c3c4")
	await choose("Add a comment")
	type_text('兵 "quiet" [b]')
	await choose("Done > More > Edit the game > Make this the main line")
	await choose("More > Edit the game > Players and event")
	await tap_control(node("Body").find_children("*", "LineEdit", true, false)[0])
	type_text("Notes")
	await choose("Done")
	for format in ["PGN", "PGN in GBK", "DhtmlXQ", "XQF"]:
		var path = ProjectSettings.globalize_path("user://out." + format)
		await choose("More > Save or share > Save as " + format)
		await pick_file(path)
		await drop([path])
		press("Right")
		equal([board.get_last_move(), node("Comment").text], ["c3c4", '兵 "quiet" [b]'])
		equal([app.screen.study.get_move_count(), app.screen.study.get_tags().Title], [7, "Notes"])
	equal(FileAccess.get_file_as_string("user://in/club.pgn"), ANNOTATED)


func test_deleting_moves_can_be_undone():
	await open_annotated()
	press("Right Right")
	await choose("More > Edit the game > Delete from this move")
	equal(app.screen.study.get_move_count(), 3)
	await choose("Restore")
	equal([app.screen.study.get_move_count(), board.get_last_move()], [6, "h9g7"])


func test_a_held_key_deletes_once_and_every_deletion_can_be_undone():
	await open_annotated()
	press("End Delete")
	var repeat = InputEventKey.new()
	repeat.keycode = KEY_DELETE
	repeat.pressed = true
	repeat.echo = true
	send(repeat)
	equal(app.screen.study.get_move_count(), 5)
	press("Delete Delete Ctrl+Z Ctrl+Z Ctrl+Z")
	equal(app.screen.study.get_move_count(), 6)


func test_an_analysis_survives_a_restart_and_another_record():
	await go_to("Study > Analysis board")
	tap("g3g4 c6c5")
	await launch()
	await go_to("Study > Analysis board")
	equal(app.screen.study.get_move_count(), 2)
	await open_annotated()
	await go_to("Library")
	equal(node("List").count, 2)


func test_warnings_are_shown_with_their_place():
	app.records.open_text("1. h2e2 h9g7\n2. b0d1")
	await records_settle()
	contains(node("Text").text, "Game 1, move 2, line 2, “b0d1”: The horse's leg")
	await choose("Close")
	equal(app.screen.study.get_move_count(), 2)


func test_a_file_that_is_no_record_costs_nothing():
	await play_a_friend()
	tap("h2e2")
	await go_to("Study > Open a record")
	await pick_file(write_file("notes.txt", "milk, eggs"))
	contains(node("Text").text, "notes.txt: No game")
	await drop([ProjectSettings.globalize_path("user://gone.xqf")])
	contains(node("Text").text, "gone.xqf: The file could not be read")
	app.to_play()
	equal(board.get_last_move(), "h2e2")


func test_live_analysis_shows_lines_arrows_and_the_bar():
	app.records.open_text("4k4/R8/9/9/9/9/9/9/1R7/3K5 w")
	await records_settle()
	await until(func(): return board.get_arrows().size() == 3 and node("Gauge").chances == 1)
	var best = node("EnginePane").get_node("%First")
	contains(best.text, "Red mates in 1")
	await tap_control(best)
	equal(board.get_result(), "red-wins")
	# With no line to show, the button still has a name for a screen reader.
	equal([best.text, best.accessibility_name], ["", "No line"])
	await choose("Previous > Engine")
	await frames()
	equal([board.get_arrows().size(), node("EnginePane").is_processing()], [0, false])


func test_review_is_one_tap_from_the_result_and_mistakes_can_be_retried():
	await play_a_friend()
	tap(MATE)
	await choose("Review")
	var review = node("ReviewPane")
	check(review.get_node("%Working").visible)
	await until(func(): return review.get_node("%Findings").visible)
	await frames(3)
	await tap_control(review.get_node("%Graph"), Vector2(6.0 / 7, 0.5))
	equal(app.screen.study.get_ply(), 6)
	check(int(review.get_node("%RedAccuracy").text) > int(review.get_node("%BlackAccuracy").text))
	check(int(review.get_node("%BlackBlunder").text + review.get_node("%BlackMistake").text) > 0)
	await tap_control(node("ReviewPane").get_node("%Retry"))
	contains(said(), "Find a better move")
	await choose("Hint > Hint")
	tap(board.get_arrows()[0])
	await until(func(): return said().begins_with("Solved"))


func test_a_mistake_made_after_a_repetition_can_be_retried():
	var study = XiangqiStudy.from_fen("3k5/9/9/9/4r4/9/9/9/R8/5K3 w")
	for move in "a1b1 e5g5 b1a1 g5e5 a1b1 e5g5 b1a1 g5e5 a1a5 e5a5".split(" "):
		study.play(move)
	app.to_analysis().open(study)
	app.screen.review("red")
	await until(func(): return app.dialogs.top() is SummaryDialog)
	await choose("Go through the game")
	await tap_control(node("ReviewPane").get_node("%Retry"))
	while board.get_moves().size() < 8 and node("Continue").text == "Skip":
		await choose("Skip")
	equal(board.get_moves().size(), 8)
	await choose("Hint > Hint")
	tap(board.get_arrows()[0])
	await until(func(): return said().begins_with("Solved"))


func test_a_game_under_the_capture_rules_can_be_reviewed_and_analysed():
	await new_game("A friend > Options > Take the general > Done")
	tap("h2e2 d9e8 e2e6 a6a5 e6e9")
	await choose("Review")
	await until(func(): return node("ReviewPane").get_node("%Findings").visible)
	press("End")
	equal(node("Gauge").chances, 1.0)
	await choose("Engine > Previous")
	await until(func(): return board.get_arrows())
	equal(board.get_arrows()[0], "e6e9")


func test_the_editor_explains_an_impossible_position_and_plays_a_possible_one():
	await go_to("Study > Position editor > Clear")
	await tap_control(node("Tools").get_node("RedB"))
	tap("d0")
	equal([said(), node("Play").disabled], ["Red's elephant cannot stand on d0.", true])
	await choose("Erase")
	tap("d0")
	await tap_control(node("Tools").get_node("RedR"))
	tap("a1")
	await choose("Move")
	drag_at(point(board, "a1"), point(board, "d1"))
	await launch()
	await go_to("Study > Position editor")
	contains(said(), "gives check")
	await choose("Turn > Analyse")
	var fen = "3k5/9/9/9/9/9/9/9/3R5/4K4 b - - 0 1"
	equal(board.get_fen(), fen)
	await choose("More > Edit this position > Turn")
	tap("d1b1")
	await choose("Play > Start")
	equal(
		[board.get_fen(), board.black_player], ["3k5/9/9/9/9/9/9/9/1R7/4K4 w - - 0 1", "computer"]
	)


func test_a_comment_is_kept_while_it_is_still_being_typed():
	await open_annotated()
	press("C")
	await frames(3)
	type_text(" More.")
	await until(func(): return "More." in app.screen.study.get_words())
	await launch()
	await go_to("Study > Analysis board")
	equal(app.screen.study.get_words(), "An old favourite. More.")
