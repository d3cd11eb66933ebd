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
	equal(Array(node("Sketch").shapes), ["Ye6", "Rg7e6"])
	await choose("Show me")
	equal(
		app.dialogs.top().get_node("%Caption").text, "Black's horse takes Red's cannon in return."
	)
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


func test_a_lost_game_is_summed_up_and_leads_to_its_lesson_from_the_library_too():
	await resize(Vector2i(360, 640))
	await choose("I know the rules")
	play_for_both("h2e2 h9g7 e2e6 g7e6")
	await choose("More > Resign > Resign > Review")
	await until(func(): return app.dialogs.top() is SummaryDialog)
	var moment = node("Moments").get_child(0)
	equal([moment.title, moment.detail], ["Move 2", "This leaves your cannon to the horse."])
	await tap_control(moment)
	equal(app.screen.study.get_ply(), 2)
	var pane = node("ReviewPane")
	for part in ["%Graph", "%Retry", "%Onward"]:
		var window = app.screen.get_node("%Findings").get_global_rect().grow(1)
		check(window.encloses(pane.get_node(part).get_global_rect()), part)
	await resize(Vector2i(1100, 760))
	await launch()
	await go_to("Library")
	await tap_row(0)
	await choose("Review")
	await until(func(): return node("ReviewPane").get_node("%Findings").visible)
	await choose("Summary > Keeping your pieces safe")
	equal(node("Title").text, "Loose pieces")


func test_a_mistake_that_recurs_is_listed_with_its_positions():
	await choose("I know the rules")
	for moves in ["h2e2 h9g7 e2e6 g7e6", "b2e2 b9c7 e2e6 c7e6"]:
		app.to_play().start()
		play_for_both(moves)
		await choose("More > Resign > Resign > Review")
		await until(func(): return app.dialogs.top() is SummaryDialog)
	await go_to("Learn > My progress > Keeping your pieces safe")
	equal(node("Title").text, "Puzzle 1 of 2")


func test_the_path_holds_every_lesson_and_lights_the_next():
	await choose("I know the rules")
	await go_to("Learn")
	var stops = node("Path").find_children("*", "Button", true, false)
	var titles = XiangqiLesson.list_built_in().map(func(lesson): return lesson.title)
	equal(stops.map(func(stop): return stop.title), titles)
	var lit = stops.filter(func(stop): return stop.is_lit)
	equal(lit.map(func(stop): return stop.title), ["What pieces are worth"])


func test_a_solution_is_shown_and_its_puzzle_is_then_listed_as_missed():
	await go_to("Puzzles")
	var fen = board.get_fen()
	await choose("Solution")
	contains(app.dialogs.top().get_node("%Caption").text, "'s ")
	await choose("Close")
	await go_to("Learn > Missed puzzles")
	equal(board.get_fen(), fen)
	await solve_puzzle()
	equal([app.progress.get_summary().failed, app.progress.get_summary().streak], [0, 1])


func test_no_toast_covers_a_clock():
	await choose("Skip")
	await resize(Vector2i(360, 640))
	app.settings.clock_minutes = 10
	app.toast.warn("Your unfinished game is in the library.")
	app.to_play().start()
	await frames(5)
	var clocks = get_tree().get_nodes_in_group(Toast.KEPT_CLEAR)
	clocks = clocks.filter(func(clock): return clock.is_visible_in_tree())
	equal(clocks.size(), 2)
	for clock in clocks:
		check(not clock.get_global_rect().intersects(app.toast.get_node("%Card").get_global_rect()))


func test_the_advice_in_a_cannons_check_names_the_screen():
	await play_a_friend()
	board.load_fen("3k5/9/9/4c4/9/4N4/9/9/9/3AKA3 w")
	await frames()
	contains(said(), "remove or add a screen")


func test_a_wrong_puzzle_move_is_refuted_and_counts_in_the_progress():
	await go_to("Puzzles")
	var answer = solution()[0]
	tap(Array(board.get_legal_moves()).filter(func(it): return it.left(2) != answer.left(2))[0])
	await until(func(): return board.get_moves().size() == 2)
	await partner_answers()
	await solve_puzzle()
	contains(said(), "Solved in the end")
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


func test_the_board_is_empty_until_an_ending_is_ready():
	await go_to("Learn")
	app.to_exercise().open_next_ending()
	equal([board.get_piece_at("a0"), node("Analyse").disabled], ["", true])
	await partner_answers()
	check(board.get_legal_moves().size() > 0 and not node("Analyse").disabled)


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


func test_a_piece_that_is_hung_in_an_ending_is_named():
	await go_to("Learn > Endgames")
	await partner_answers()
	# The hints lead the soldier up to the general, where some move hangs it.
	var refutation = ""
	while not refutation and not failures:
		var hanging = Array(board.get_legal_moves()).filter(can_be_taken_after)
		if hanging:
			tap(hanging[0])
			await partner_answers()
			refutation = said()
		else:
			await choose("Hint" if not node("Hint").disabled else "Restart")
			if board.get_arrows():
				tap(board.get_arrows()[0])
			await partner_answers()
	contains(refutation, "That lets Black's general take Red's soldier.")


func can_be_taken_after(move):
	var trial = preload("res://addons/xiangqi/board.tscn").instantiate()
	trial.load_fen(board.get_fen())
	trial.play_move(move)
	var is_taken = Array(trial.get_legal_moves()).any(func(it): return it.ends_with(move.right(2)))
	trial.free()
	return is_taken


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


func test_the_reviews_buttons_are_in_sight_on_phones_of_every_height():
	app.records.open_text("1. h2e2 h9g7 2. e2e6 g7e6")
	await records_settle()
	await resize(Vector2i(390, 800))
	await choose("Review")
	var onward = node("ReviewPane").get_node("%Onward")
	await until(onward.is_visible_in_tree)
	for height in range(700, 1000, 20):
		await resize(Vector2i(390, height))
		await frames(4)
		check(
			node("Findings").get_global_rect().grow(1).encloses(onward.get_global_rect()),
			str(height)
		)
