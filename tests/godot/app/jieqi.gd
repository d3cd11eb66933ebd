extends "../support/app_suite.gd"
## Jieqi and the national rules, as a player meets them.


func shown_stone(square):
	return board.get_stones().filter(func(it): return it.get_square() == square and not it.captured)[0]


func test_a_game_against_the_computer_is_dealt_resumed_filed_and_replayed():
	await new_game("Jieqi (covered)")
	equal([board.rule_set, board.get_piece_at("b2"), board.get_role_at("b2")], ["jieqi", "X", "C"])
	var stone = shown_stone("b2")
	equal([stone.kind, stone.texture], ["covered", board.board_theme.get_face("X")])
	board.reply_time = 3600
	tap("b2b9")
	check(stone.is_turning(), "it is turned once it has arrived")
	await until(func(): return not stone.is_turning())
	equal(stone.texture, board.board_theme.get_face(board.get_piece_at("b9")))
	var taken = board.get_captures("red")
	check(taken != "x" and board.get_captures("red", "black") == "x")
	equal(
		[board.get_unseen("black").length(), board.get_unseen("black", "black").length()], [14, 15]
	)
	check(not board.can_undo() and not app.screen.game.is_rated())
	var first = board.get_moves()[0]

	await launch()
	app.to_home()
	equal(node("Hero").board.get_piece_at("a0"), "X")
	app.to_play()
	await until(func(): return board.get_moves().size() == 2)
	equal([board.get_moves()[0], board.get_captures("red")], [first, taken])
	press("H")
	await until(func(): return board.get_arrows().size() == 1)
	await choose("More > Resign > Resign > Replay")
	await until(func(): return app.screen is AnalysisScreen)
	check(not node("Review").visible and not node("Explorer").visible and node("Unseen").visible)
	# The record knows what the piece was, whatever the board deals.
	tap("b2b9")
	equal([board.get_moves()[0], app.screen.study.get_move_count()], [first + taken, 2])
	await go_to("Library")
	equal(node("List").count, 1)
	check("Jieqi" in node("List").describe.call(0).detail)


func test_a_covered_pieces_move_and_a_refused_undo_are_explained():
	await new_game("Jieqi (covered) > A friend")
	contains(said(), "A covered piece moves like")
	check(node("Undo").disabled)
	tap("a3a5")
	contains(said(), "starts on its point. A soldier moves")
	tap("b2b4 h7h5")
	await choose("Undo")
	contains(app.toast.message(), "cannot be taken back")
	equal(board.get_moves().size(), 2)


func test_each_of_two_friends_can_look_at_their_own_captures():
	await new_game("Jieqi (covered) > A friend")
	tap("b2b9")
	equal(board.get_captures("red"), "x")
	var taken = board.get_captures("red", "red")
	await choose("More > Covered pieces > Red")
	equal(node("Taken").letters, taken)
	check(node("Taken").letters != "x")


func test_two_devices_turn_pieces_over_together():
	app.settings.network_variant = "jieqi"
	await go_to("Two devices > Host a game")
	var other = other_device()
	other.join(app.screen.link.get_code())
	await until(func(): return other.state.phase == "asking" and "wants to play" in said())
	await choose("Accept")
	await until(func(): return other.state.phase == "playing" and other.board.rule_set == "jieqi")
	await seconds(0.5)
	tap("b2b9")
	await until(func(): return other.board.get_moves().size() == 1)
	other.board.play_move("h7h0")
	await until(
		func(): return board.get_moves().size() == 2 and other.board.get_moves().size() == 2
	)
	equal(board.get_moves(), other.board.get_moves())
	equal(
		[board.get_captures("black", "black"), other.board.get_captures("red", "red")], ["X", "x"]
	)
	check(board.get_captures("red") != "x" and other.board.get_captures("black") != "X")


func test_the_national_rules_warn_before_they_decide():
	await new_game("A friend > Options > Chinese national > Done")
	equal(board.rule_set, "chinese")
	for cycle in 4:
		check(not board.get_result())
		tap("h0g2 h9g7 g2h0 g7h9")
		await frames()
		check(cycle == 3 or "Red must vary" in said(), said())
	equal(board.get_result_reason(), Xiangqi.EARLY_REPETITION)


func test_the_analysis_board_judges_a_repetition_by_both_rule_books():
	app.to_analysis().open(XiangqiStudy.from_fen("3k5/9/9/9/7c1/R8/9/9/9/4K4 w"))
	await frames()
	tap("a4a5 h5h4 a5a4 h4h5")
	var rulings = node("Rulings").text
	check("World (WXF) rules: Red keeps chasing" in rulings, rulings)
	check("Chinese national rules: Red" in rulings, rulings)
	var repetition = node("RepetitionMarks").repetition
	equal([repetition.attacks, repetition.threat], [PackedByteArray([1, 0, 1, 0]), ""])
	tap("a4a5")
	equal(node("RepetitionMarks").repetition.threat, "a5h5")
	tap("h5h4 a5a4 h4h5")
	await frames(5)
	check("Black wins" in node("Verdict").text and node("First").text == "", node("Verdict").text)
	tap("e0e1")
	check(not node("Rulings").visible)


func test_a_game_under_way_has_no_analysis():
	await new_game("Jieqi (covered) > A friend")
	tap("b2b9")
	await choose("More")
	check(not buttons().any(func(it): return it.text.begins_with("Analyse") and not it.disabled))
