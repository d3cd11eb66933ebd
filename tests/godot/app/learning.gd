extends "../support/app_suite.gd"
## Lessons and puzzles.


func verdict_arrives():
	await until(func(): return not app.screen.is_processing())


func is_solved():
	return said().begins_with("Solved")


func test_a_beginner_finishes_the_rules_and_plays_level_1():
	await choose("New to the game")
	contains(board.board_theme.resource_name, "pictures")
	var lessons = app.screen
	while app.screen == lessons and not failures:
		await pass_step()
		check(not node("Continue").disabled, said())
		await choose(node("Continue").text)
	equal([board.black_player, board.level], ["computer", 1])
	await launch()
	check(app.storage.is_done("lesson-horse") and app.storage.is_done("lesson-mate"))
	app.to_home()
	check(node("Lesson").visible and node("Lesson").share > 0, "the course goes on after the rules")


func test_home_leads_with_the_next_lesson_until_the_moves_are_learnt():
	await choose("New to the game")
	while not app.storage.is_done("lesson-board") and not failures:
		await pass_step()
		await choose(node("Continue").text)
	await go_to("Home")
	equal(node("Hero").get_node("%Title").text, "The chariot")
	check(node("Daily").visible and not node("Lesson").visible)
	await tap_control(node("Hero"))
	equal(app.screen, app.to_lesson())


func test_todays_puzzle_is_on_home_and_stays_solved():
	await choose("Skip")
	var fen = node("Hero").board.get_fen()
	await tap_control(node("Hero"))
	equal(board.get_fen(), fen)
	await solve_puzzle()
	await choose("Back")
	contains(node("Hero").get_node("%Note").text, "✓ · Streak: 1 day")
	contains(node("Puzzles").detail, "Solved: 1 of")


func test_a_wrong_move_in_a_lesson_is_taken_back():
	await choose("New to the game > Continue")
	tap("a0a1")
	contains(said(), "Not quite")
	await until(func(): return board.get_fen() == START)
	check(node("Continue").disabled)


func test_solving_a_puzzle_is_remembered():
	await go_to("Puzzles")
	var fen = board.get_fen()
	var answer = solution()[0]
	tap(Array(board.get_legal_moves()).filter(func(it): return it.left(2) != answer.left(2))[0])
	await verdict_arrives()
	equal([board.get_fen(), node("Speech").mood], [fen, Speech.Mood.BAD])
	await choose("Hint")
	contains(said(), "Move the piece in the ring.")
	await choose("Hint")
	contains(said(), "Follow the arrow.")
	equal([board.get_arrows()[0], node("Speech").mood], [answer, Speech.Mood.PLAIN])
	await solve_puzzle()
	await launch()
	await go_to("Puzzles")
	check(board.get_fen() != fen)
	equal(app.progress.count_puzzles().done, 1)


func test_a_puzzle_is_chosen_by_its_theme():
	await go_to("Puzzles > All puzzles")
	await tap_row(2)
	equal(node("Title").text, "Mate in two")
	await solve_puzzle()
	contains(said(), "Solved! ")
	equal([board.get_moves().size(), board.get_result() != ""], [3, true])


func test_ones_own_compositions_are_solved_against_the_engine():
	var fens = "4k4/9/9/9/9/9/9/R8/1R7/3K5 w\n4k4/R8/9/9/9/9/9/9/1R7/3K5 w\n"
	await drop([write_file("mates.fen", fens)])
	await tap_control(node("List"), Vector2(0.97, 0.03))
	await choose("Solve as puzzles from here")
	await records_settle()
	while not is_solved() and not failures:
		board.request_hint()
		await until(func(): return board.get_arrows())
		tap(board.get_arrows()[0])
		await verdict_arrives()
	equal(board.get_result(), "red-wins")
	check(board.get_moves().size() >= 3, "the engine defended")
	await choose("Next puzzle")
	await records_settle()
	equal(board.get_piece_at("a8"), "R")
	await launch()
	await go_to("Learn > My book")
	equal(board.get_piece_at("a8"), "R")


func test_a_lesson_left_half_way_goes_on_from_its_step():
	await choose("New to the game > Continue > Back")
	await tap_control(node("Lesson"))
	equal(node("Count").text, "2 of 2")


func test_a_club_player_is_not_offered_the_rules():
	await choose("Club player > Back")
	contains(node("Lesson").title, "The fork")


func test_a_hint_replaces_a_refusal_and_gives_the_idea_the_piece_and_the_move():
	await choose("I know the rules")
	tap("b0d1")
	await choose("Hint")
	await until(func(): return said().begins_with("Your move Look for"))
	equal([board.get_highlights().size(), board.get_arrows().size()], [0, 0])
	await choose("Hint")
	equal([board.get_highlights().size(), board.get_arrows().size()], [1, 0])
	await choose("Hint")
	equal(board.get_arrows()[0].left(2), board.get_highlights()[0])
