extends "../support/app_suite.gd"
## Several players at one device, what a child sees, and what comes back over time.

const CARELESS = """[Red "Lin"]
[Black "Wu"]
[Result "0-1"]
1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 c6c5 4. h0h7 h9h7 0-1

[Red "Lin"]
[Black "Ma"]
[Result "0-1"]
1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 c6c5 4. a3a4 a6a5 5. h0h7 h9h7 0-1
"""


func add_player(player_name):
	await choose("Who is playing? > Add a player")
	type_text(player_name)
	await choose("Tiger > Done")
	await until(func(): return app.screen is WelcomeScreen)


func opponents_bar():
	return node("Far").get_node("%Name").text


func test_players_keep_their_own_games_and_settings_and_switch_in_two_taps():
	app.settings.board = "paper"
	await play_a_friend()
	tap("h2e2")
	await go_to("Library")
	app.to_home()
	await add_player("Home")
	await choose("I know the rules")
	tap("c3c4")
	equal([app.settings.board, app.settings.face, board.get_moves()[0]], ["wood", 11, "c3c4"])
	equal(node("Near").get_node("%Name").text, "Home")

	await launch()
	await choose("Back")
	equal(node("Title").text, "Hello, Home")
	await choose("Who is playing? > First player")
	await until(func(): return app.screen is PlayEntrance)
	equal([app.settings.board, board.get_moves()], ["paper", PackedStringArray(["h2e2"])])

	await choose("Back > Who is playing? > Remove a player > Home > Erase for good")
	await until(func(): return app.toast.message() == "Erased.")
	equal((await XiangqiPlayers.list(app.storage).finished).size(), 1)


func test_a_lesson_ends_with_stars_that_stay_on_the_path():
	app.to_lesson().open(0)
	await choose("Continue")
	tap("h2e2")
	await frames()
	check(said().begins_with("Lesson finished!") and node("Speech").get_node("%Stars").visible)
	await until(func(): return node("Speech").get_node("%Stars").lit == 3)
	await choose("Back > Learn")
	equal(buttons().filter(func(it): return it is Tile and it.stars == 3).size(), 1)


func test_the_opponent_reacts_to_a_capture_and_to_the_end():
	app.settings.level = 1
	app.to_play().start()
	await frames()
	equal(opponents_bar(), "Rabbit, level 1")
	tap("h2h9")
	equal(opponents_bar(), "Rabbit: “Ouch!”")
	check(node("Far").get_node("%Face").picture.resource_path.ends_with("rabbit_hurt.svg"))
	board.resign("red")
	equal(opponents_bar(), "Rabbit: “Good game!”")
	app.screen.game.rematch()
	equal(opponents_bar(), "Rabbit, level 1")


func test_a_voice_is_chosen_by_its_language():
	var voices = ["zh-HK", "vie", "cmn", "en_GB", "zh-TW"].map(
		func(it): return {"id": it, "language": it}
	)
	var chosen = ["en", "zh_CN", "zh_TW", "vi"].map(
		func(it): return Narrator.choose_voice(voices, it)
	)
	equal(chosen, ["en_GB", "cmn", "zh-TW", ""])


func test_games_are_reviewed_in_the_background_and_what_recurs_is_practised():
	app.settings.player_name = "Lin"
	await drop([write_file("mine.pgn", CARELESS)])
	await choose("More > Review these games")
	var batch = Records.of(app).reviews
	await until(func(): return batch.done == 2)
	await choose("What recurs")
	equal(batch.habits.list_openings().map(func(it): return [it.side, it.games]), [["red", 2]])
	await choose(batch.habits.list_mistakes()[0].name)
	equal(app.screen.puzzle.get_played("iccs"), "h0h7")
	equal(app.progress.list_recurring_mistakes().size(), 1)
	await launch()
	await go_to("Library")
	await tap_row(0)
	await records_settle()
	check(app.screen.study.get_tags().has("RedAccuracy"))


func test_a_repertoire_that_is_due_is_offered_on_home():
	app.records.open_text(CARELESS.get_slice("\n\n", 0))
	await records_settle()
	await choose("More > Practise > Drill this repertoire as Red")
	tap("h2e2")
	await until(func(): return not app.screen.is_processing())
	await close_app()
	# The same journal, as if it had been written a week ago.
	var progress = JSON.parse_string(FileAccess.get_file_as_string("user://progress.json"))
	progress.version = 1
	progress.journal = progress.journal.map(
		func(line): return "%015d%s" % [int(line.left(15)) - 7 * 86_400_000, line.substr(15)]
	)
	write_file("progress.json", JSON.stringify(progress))
	await launch()
	equal(node("Repertoire").detail, "1 move to go over")
	await choose("Repertoire")
	await until(func(): return app.screen is ExerciseScreen)
	tap("h2e2")
	await until(func(): return not app.screen.is_processing())
	app.to_home()
	check(not node("Repertoire").visible)
