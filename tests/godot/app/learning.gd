extends "../support/app_suite.gd"
## Lessons and puzzles.


func verdict_arrives():
	await until(func(): return not app.screen.is_processing())


func solve():
	while not node("Continue").visible and not failures:
		tap(app.screen.puzzle.get_hint())
		await verdict_arrives()
		check(node("Feedback").theme_type_variation == &"Praise", node("Feedback").text)


func test_a_beginner_finishes_every_lesson_and_plays_level_1():
	await choose("Learn to play")
	contains(board.board_theme.resource_path, "pictures")
	var lessons = app.screen
	while app.screen == lessons and not failures:
		if not node("Continue").visible:
			await choose("Hint")
			tap(board.get_arrows()[0])
		check(node("Continue").visible, lessons.step().text)
		await choose(node("Continue").text)
	equal([board.black_player, board.level], ["computer", 1])
	await launch()
	check(app.storage.is_done("lesson-horse") and app.storage.is_done("lesson-mate"))


func test_a_wrong_move_in_a_lesson_is_taken_back():
	await choose("Learn to play > Continue")
	tap("a0a1")
	contains(node("Text").text, "Not quite.")
	await until(func(): return board.get_fen() == START and board.interactive)
	check(not node("Continue").visible)


func test_solving_a_puzzle_is_remembered():
	await choose("Menu > Puzzles")
	var fen = board.get_fen()
	var answer = app.screen.puzzle.get_hint()
	tap(Array(board.get_legal_moves()).filter(func(it): return it.left(2) != answer.left(2))[0])
	await verdict_arrives()
	equal([board.get_fen(), node("Feedback").theme_type_variation], [fen, &"Alert"])
	await choose("Hint > Hint")
	equal(board.get_arrows()[0], answer)
	await solve()
	await launch()
	await choose("Menu > Puzzles")
	contains(node("Title").text, "Puzzle 2 of")


func test_the_hardest_puzzle_is_reached_through_the_list_and_solved():
	await choose("Menu > Puzzles > List")
	press("End Enter")
	contains(node("Title").text, "★★★★★")
	await solve()


func test_ones_own_compositions_are_solved_against_the_engine():
	var fens = "4k4/9/9/9/9/9/9/R8/1R7/3K5 w\n4k4/R8/9/9/9/9/9/9/1R7/3K5 w\n"
	await drop([write_file("mates.fen", fens)])
	await tap_control(node("List"), Vector2(0.97, 0.03))
	await choose("Solve as puzzles from here")
	await records_settle()
	while not node("Continue").visible and not failures:
		board.request_hint()
		await until(func(): return board.get_arrows())
		tap(board.get_arrows()[0])
		await verdict_arrives()
	equal(board.get_result(), "red-wins")
	check(board.get_moves().size() >= 3, "the engine defended")
	await choose("Next puzzle")
	await records_settle()
	equal(board.get_piece_at("a8"), "R")
