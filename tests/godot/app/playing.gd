extends "../support/app_suite.gd"
## Starting, playing and ending games.

const REMATCH = "Rematch,\ncolours swapped"


func test_two_people_play_to_checkmate_and_the_game_is_filed_at_once():
	await choose("Skip > Two players")
	tap("b0d1")
	contains(said(), "leg")
	tap(MATE)
	equal(said(), "Red wins Red wins by checkmate.")
	equal(node("Near").get_node("%Captures").letters, "p")
	await tasks_end()
	equal(DirAccess.get_files_at("user://library").size(), 1)
	await choose(REMATCH)
	equal([board.get_fen(), board.flipped], [START, true])
	await go_to("Library")
	equal([node("List").count, node("List").describe.call(0).badge], [1, "1–0"])


func test_a_loss_leads_to_review_and_no_name_is_saved_in_translation():
	app.settings.language = "zh_CN"
	await new_game()
	tap("h2e2")
	await choose("More > Resign > Resign")
	equal([said().left(3), node("Primary").text], ["你输了", "复盘"])
	await tasks_end()
	var file = DirAccess.get_files_at("user://library")[0]
	contains(FileAccess.get_file_as_string("user://library/" + file), '[Red "Player"]')
	await go_to("Library")
	var row = node("List").describe.call(0)
	equal([row.title, row.badge], ["你 – 小兔（1 级）", "黑胜"])
	app.settings.language = "en"
	equal(node("List").describe.call(0).title, "You – Rabbit, level 1")


func test_friends_get_a_handicap_and_clocks_of_their_own():
	press("Ctrl+N")
	await choose("A friend > Options > 90 > Unequal clocks > One chariot > Black")
	await tap_control(node("BlackMinutes").get_node("%Line"))
	press("Ctrl+A")
	type_text("7")
	await choose("Done > Start")
	check(board.get_fen().begins_with("rnbakabn1/"))
	equal([board.get_time_left("red"), board.get_time_left("black")], [5400.0, 420.0])


func test_the_strongest_opponent_plays_by_its_clock_and_is_resumed():
	await new_game("Strongest > Options > 60 > Done")
	board.set_time_left("black", 3.0)
	tap("h2e2")
	await until(func(): return board.get_moves().size() == 2)
	await launch()
	equal([board.full_strength, node("Far").get_node("%Name").text], [true, "Qilin, full strength"])
	await choose("Back")
	equal(node("Opponent").title, "Against Qilin, full strength")
	await choose("Continue")
	board.strength = 7.5
	await launch()
	equal([board.full_strength, board.level, board.strength], [false, 7, 7.5])


func test_play_from_here_keeps_the_moves_and_says_who_moves():
	await drop([write_file("club.pgn", ANNOTATED)])
	press("Right")
	await choose("More > Play from here")
	contains(node("Terms").text, "You play Black · No clock · Black to move")
	await choose("Start")
	equal(
		[Array(board.get_moves()), board.can_undo(), said().left(9)], [["h2e2"], false, "Your move"]
	)


func test_a_whole_game_against_the_computer_leads_to_the_next_level():
	await choose("Skip > Play")
	equal([board.red_player, board.black_player, board.level], ["person", "computer", 1])
	board.reply_time = 0
	while not board.get_result() and not failures:
		press("H")
		await records_settle()
		press("H H")
		tap(board.get_arrows()[0])
		await until(func(): return board.get_turn() == "red" or board.get_result())
	contains(said(), "You won")
	await choose("Next level")
	equal([1, 2].map(app.progress.has_beaten), [true, false])
	equal([board.level, board.red_player, app.settings.level], [2, "person", 2])
	await choose("More > Resign > Resign > " + REMATCH)
	equal([board.red_player, board.flipped], ["computer", true])


func test_choices_are_used_and_remembered():
	await new_game("Ox, level 7 > Options > Black > Two horses > 5 > Done")
	contains(board.start_fen, "/R1BAKAB1R w")
	equal(
		[board.red_player, board.level, board.flipped, board.clock_base], ["computer", 7, true, 300]
	)
	await until(func(): return board.get_turn() == "black")
	await launch()
	await choose("New")
	equal(node("Level").value, 7)
	await choose("Options")
	equal(
		[node("Side").value, node("Handicap").value, node("Clock").value],
		["black", "both-horses", 5]
	)


func test_face_to_face_under_capture_rules_survives_a_restart():
	await new_game("A friend > Sit face to face > Options > Take the general > 10 > Done")
	tap("h2e2 d9e8 e2e6 a6a5")
	await launch()
	equal([board.rule_set, board.paused], ["capture", true])
	contains(said(node("FarEnd")), "Paused")
	await choose("Resume", "FarEnd")
	equal(board.get_running_clock(), "red")
	equal([said(node("NearEnd")).left(9), said(node("FarEnd"))], ["Your move", "Red to move"])
	tap("e6e9")
	equal([said(node("NearEnd")).left(7), said(node("FarEnd")).left(8)], ["You won", "You lost"])
	check(is_equal_approx(absf(node("FarEnd").speech.get_global_transform().get_rotation()), PI))


func test_a_draw_offer_faces_the_player_who_must_answer():
	await new_game("A friend > Sit face to face")
	tap("h2e2")
	await choose("More", "NearEnd")
	await choose("Offer a draw")
	check(node("Text").text == "Red offers a draw." and front().rotation > 3)
	await choose("Accept")
	equal(board.get_result(), "draw")


func test_the_move_list_looks_back_without_changing_the_game():
	await play_a_friend()
	tap("h2e2 h9g7 h0g2")
	await choose("Go to the start > Next")
	equal([board.get_viewed_ply(), board.get_piece_at("h9")], [1, "n"])
	await tap_control(node("Moves"), Vector2(0.8, 0.03))
	equal(board.get_viewed_ply(), 2)
	tap("e5")
	equal([board.get_viewed_ply(), board.get_moves().size()], [3, 3])


func test_undo_redo_and_flip_by_button_and_by_key():
	await play_a_friend()
	tap("h2e2 h9g7")
	await choose("Undo > Flip")
	press("Ctrl+Z")
	equal([board.get_fen(), board.flipped], [START, true])
	await choose("More > Redo")
	await launch()
	press("Ctrl+Shift+Z F")
	equal([Array(board.get_moves()), board.flipped], [["h2e2", "h9g7"], false])


func test_friends_agree_a_draw_or_resign():
	await play_a_friend()
	tap("h2e2")
	await choose("More > Offer a draw > Cancel")
	equal(board.get_result(), "")
	await choose("More > Offer a draw > Accept")
	contains(said(), "Draw by agreement.")
	await choose("More > Undo > More > Black resigns > Resign")
	contains(said(), "Red wins: Black resigned.")


func test_the_computer_declines_an_early_draw():
	await new_game()
	await choose("More > Offer a draw")
	equal([board.get_result(), said()], ["", "Your move Your opponent declines the draw."])


func test_a_perpetual_check_is_warned_of():
	await play_a_friend()
	tap("h2e2 h9g7")
	board.load_fen("3k5/R8/9/9/9/9/9/9/9/5K3 w")
	tap("a8a9 d9d8 a9a8 d8d9")
	contains(said(), "Red keeps checking")


func test_leaving_the_game_stops_its_clock():
	await new_game("A friend > Options > 10 > Done")
	tap("h2e2")
	var game = board
	await go_to("Puzzles")
	equal(game.get_running_clock(), "")
	await choose("Back > Continue")
	equal(game.get_running_clock(), "black")


func test_a_question_stops_the_clock():
	await new_game("A friend > Options > 10 > Done")
	tap("h2e2")
	await choose("More > Offer a draw")
	equal(app.screen.get_node("%Board").get_running_clock(), "")
	await choose("Cancel")
	equal(board.get_running_clock(), "black")


func test_a_game_keeps_the_date_on_which_it_was_begun():
	await play_a_friend()
	tap("h2e2")
	await tasks_end()
	var saved = FileAccess.get_file_as_string("user://current/1/game.pgn")
	write_file(
		"current/1/game.pgn", RegEx.create_from_string('Date "[^"]*').sub(saved, 'Date "2020.01.02')
	)
	await launch()
	await new_game()
	await go_to("Library")
	contains(node("List").describe.call(0).detail, "2020.01.02")


func test_the_systems_file_dialog_pauses_a_timed_game():
	await new_game("A friend > Options > 5 > Done")
	tap("h2e2")
	app.files.opened.emit()
	equal([board.paused, board.get_running_clock()], [true, ""])
