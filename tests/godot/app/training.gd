extends "../support/app_suite.gd"
## The coach, the guided review, exercises and progress.


func partner_answers():
	await frames()
	await until(func(): return not app.screen.is_processing())


func coach_warns():
	await until(func(): return "This leaves your cannon to the horse." in said())


func hang_a_cannon():
	await choose("Skip")
	app.settings.coach = true
	await new_game()
	board.load_fen("rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w")
	tap("e2e6")
	await coach_warns()


func test_the_coach_names_a_blunder_shows_it_and_takes_it_back():
	await hang_a_cannon()
	await seconds(1)
	equal(board.get_last_move(), "e2e6")
	await choose("Show me")
	check(app.dialogs.top() is LineDialog)
	await choose("Close > Take back")
	equal(board.get_piece_at("e2"), "C")
	tap("e2e6")
	await coach_warns()
	await choose("Play on")
	await until(func(): return board.get_moves().size() == 2)


func test_a_review_guides_to_the_blunder_and_stays_with_its_game():
	await play_a_friend()
	tap(MATE)
	await choose("Review")
	var review = node("ReviewPane")
	await until(func(): return review.get_node("%Findings").visible)
	while node("Onward").text == "Next mistake":
		await choose("Next mistake")
	contains(review.get_node("%Verdict").text, "This allows mate in 1. Pattern: Double cannons.")
	equal(app.screen.study.get_ply(), 5)
	await launch()
	await go_to("Library")
	equal(node("List").count, 1)
	await tap_row(0)
	contains(app.screen.study.get_pgn("wxf"), "This allows mate in 1.")


func test_a_wrong_puzzle_move_is_refuted_and_counts_in_the_progress():
	await go_to("Puzzles")
	var answer = solution()[0]
	tap(Array(board.get_legal_moves()).filter(func(it): return it.left(2) != answer.left(2))[0])
	await until(func(): return board.get_moves().size() == 2)
	await partner_answers()
	await solve_puzzle()
	contains(said(), "Solved after a slip")
	var ratings = app.progress.get_summary().puzzle_ratings
	check(ratings.size() == 1 and ratings[0] > 0 and ratings[0] < 500)
	await go_to("Learn > My progress > Export")
	await pick_file(ProjectSettings.globalize_path("user://mine.json"))
	var exported = FileAccess.get_file_as_string("user://mine.json")
	await set_up()
	await go_to("Learn > My progress > Import")
	await pick_file(write_file("in/mine.json", exported))
	equal(app.progress.get_summary().puzzle_ratings, ratings)


func test_every_lesson_beyond_the_rules_is_passed():
	await go_to("Learn > What pieces are worth")
	var lessons = XiangqiLesson.list_built_in()
	var index = lessons.find_custom(func(it): return it.course != "rules")
	while index < lessons.size() and not failures:
		app.to_lesson().open(index)
		for step in lessons[index].steps:
			await pass_step()
			await choose("Continue" if step + 1 < lessons[index].steps else "Back")
		check(app.storage.is_done(lessons[index].id), lessons[index].id)
		index += 1


func test_an_ending_is_won_against_the_tables():
	await go_to("Learn > Endgames")
	await partner_answers()
	contains(said(), "Play and win")
	while not node("Hint").disabled and not failures:
		await choose("Hint")
		tap(board.get_arrows()[0])
		await partner_answers()
	equal(board.get_result(), "red-wins")
	contains(said(), "with no help")


func test_a_repertoire_is_drilled_and_a_game_is_guessed():
	await drop([write_file("in/club.pgn", ANNOTATED)])
	await choose("More > Practise > Drill this repertoire as Black")
	await partner_answers()
	for step in [["b9c7", "not in your repertoire"], ["h9g7", "Keep going"], ["i9h9", "1 of 2"]]:
		tap(step[0])
		await partner_answers()
		contains(said(), step[1])
	await choose("Back > More > Practise > Guess Red's moves from here")
	await partner_answers()
	for move in ["h2e2", "b2b9"]:
		tap(move)
		await partner_answers()
	contains(said(), "1 of 2")
