extends "../support/app_suite.gd"
## Starting, playing and ending games.


func test_two_people_play_to_checkmate_from_launch():
	tap("b0d1")
	contains(node("Status").text, "leg")
	tap(MATE)
	equal(node("Status").text, "Red wins by checkmate.")
	equal(node("Near").get_node("%Captures").letters, "p")
	await choose("Rematch")
	equal(board.get_fen(), START)
	await choose("Menu > Library")
	await records_settle()
	equal([node("List").count, node("List").describe.call(0).badge], [1, "1–0"])


func test_a_whole_game_against_the_computer_two_taps_from_launch():
	await choose("New > Start")
	equal([board.red_player, board.black_player, board.level], ["person", "computer", 1])
	board.reply_time = 0
	while not board.get_result() and not failures:
		press("H")
		await until(func(): return board.get_arrows())
		tap(board.get_arrows()[0])
		await until(func(): return board.get_turn() == "red" or board.get_result())
	equal(board.get_result(), "red-wins")
	await choose("Rematch")
	equal([board.red_player, board.flipped], ["computer", true])


func test_choices_are_used_and_remembered():
	await choose("New > 7 > Black > Both horses")
	await choose("5", "Minutes")
	await choose("Start")
	contains(board.start_fen, "/R1BAKAB1R w")
	equal(
		[board.red_player, board.level, board.flipped, board.clock_base], ["computer", 7, true, 300]
	)
	await until(func(): return board.get_turn() == "black")
	await launch()
	await choose("New")
	equal(
		[node("Level").value, node("Side").value, node("Handicap").value],
		[7, "black", "both-horses"]
	)


func test_face_to_face_under_capture_rules_survives_a_restart():
	await choose("New > A friend > Capture > Face to face > 10 > Start")
	tap("h2e2 d9e8 e2e6 a6a5")
	await launch()
	check(board.face_to_face and is_equal_approx(node("Far").get_node("%Card").rotation, PI))
	equal([board.rule_set, board.paused, node("Status").text], ["capture", true, "Paused"])
	await choose("Resume")
	equal(board.get_running_clock(), "red")
	tap("e6e9")
	equal(board.get_result_reason(), "general-captured")


func test_the_move_list_looks_back_without_changing_the_game():
	tap("h2e2 h9g7 h0g2")
	await choose("Go to the start > Next move")
	equal([board.get_viewed_ply(), board.get_piece_at("h9")], [1, "n"])
	await tap_control(node("Moves"), Vector2(0.8, 0.03))
	equal(board.get_viewed_ply(), 2)
	tap("e5")
	equal([board.get_viewed_ply(), board.get_moves().size()], [3, 3])


func test_undo_redo_and_flip_by_button_and_by_key():
	tap("h2e2 h9g7")
	await choose("Undo > Flip")
	press("Ctrl+Z")
	equal([board.get_fen(), board.flipped], [START, true])
	await launch()
	await choose("Redo")
	press("Ctrl+Shift+Z F")
	equal([Array(board.get_moves()), board.flipped], [["h2e2", "h9g7"], false])


func test_friends_agree_a_draw_or_resign():
	tap("h2e2")
	await choose("More > Offer a draw > Cancel")
	equal(board.get_result(), "")
	await choose("More > Offer a draw > Accept")
	equal(node("Status").text, "Draw by agreement.")
	await choose("Undo > More > Black resigns > Resign")
	await launch()
	equal(node("Status").text, "Red wins: Black resigned.")


func test_the_computer_declines_an_early_draw():
	await choose("New > Start > More > Offer a draw")
	equal([board.get_result(), node("Status").text], ["", "Your opponent declines the draw."])


func test_a_perpetual_check_is_warned_of():
	tap("h2e2 h9g7")
	board.load_fen("3k5/R8/9/9/9/9/9/9/9/5K3 w")
	tap("a8a9 d9d8 a9a8 d8d9")
	contains(node("Status").text, "Red keeps checking")


func test_leaving_the_game_stops_its_clock():
	await choose("New > A friend > 10 > Start")
	tap("h2e2")
	var game = board
	await choose("Menu > Puzzles")
	equal(game.get_running_clock(), "")
	press("Escape")
	equal(game.get_running_clock(), "black")


func test_a_question_stops_the_clock():
	await choose("New > A friend > 10 > Start")
	tap("h2e2")
	await choose("More > Offer a draw")
	equal(app.screen.get_node("%Board").get_running_clock(), "")
	await choose("Cancel")
	equal(board.get_running_clock(), "black")


func test_a_game_keeps_the_date_on_which_it_was_begun():
	tap("h2e2")
	var saved = FileAccess.get_file_as_string("user://current/1/game.pgn")
	write_file(
		"current/1/game.pgn", RegEx.create_from_string('Date "[^"]*').sub(saved, 'Date "2020.01.02')
	)
	await launch()
	await choose("New > Start > Menu > Library")
	await records_settle()
	contains(node("List").describe.call(0).detail, "2020.01.02")


func test_back_closes_only_the_top_dialog_even_if_sent_twice():
	await choose("Menu > Settings > Outside engine")
	for _echo in 2:
		app.notification(NOTIFICATION_WM_GO_BACK_REQUEST)
	equal(app.dialogs.top().title, "Settings")


func test_everything_to_start_a_game_works_by_keyboard():
	press("Ctrl+N")
	await frames(3)
	for _step in 40:
		press("Tab")
		var focused = get_viewport().gui_get_focus_owner()
		check(
			app.dialogs.is_ancestor_of(focused) and focused.has_focus(true), "focus left the dialog"
		)
	press("Escape Ctrl+N")
	await frames(3)
	press("Enter")
	await frames(3)
	press("Down Enter Up Enter")
	equal([board.black_player, board.get_moves()[0]], ["computer", "e3e4"])


func test_settings_take_effect_at_once_and_last():
	tap("h2e2")
	await choose("Menu > Settings > Pictures > Dark > 繁體中文")
	await choose("Off", "Sound")
	await choose("Off", "Dots")
	await choose("On", "Motion")
	for _run in 2:
		press("Escape")
		equal([node("Status").text, node("Moves").describe.call(1).name], ["黑方走棋", "炮二平五"])
		equal([board.sound, board.show_destinations, board.slide_time], [false, false, 0.0])
		contains(board.board_theme.resource_path, "pictures")
		check(app.get_theme_color("page", "Palette").v < 0.2)
		await launch()


func test_the_language_follows_the_system():
	var locales = ["zh_CN", "zh_Hant", "zh_HK", "zh_Hans_HK", "zh-TW", "de_DE"]
	equal(
		locales.map(Preferences.language_for), ["zh_CN", "zh_TW", "zh_TW", "zh_CN", "zh_TW", "en"]
	)


func test_damaged_files_are_set_aside_with_a_message():
	app.free()
	app = null
	write_file("settings.json", '{"version": 1, "level": 99}')
	write_file("current/1/game.pgn", "1. h2e2 h9")
	await launch()
	contains(node("Text").text, "there is no level 99")
	contains(node("Text").text, "game.pgn")
	equal(DirAccess.get_files_at("user://damaged").size(), 2)


func test_play_goes_on_when_nothing_can_be_saved():
	DirAccess.remove_absolute("user://current/1/game.pgn")
	write_file("current/1/game.pgn/in-the-way", "")
	tap("h2e2")
	contains(app.toast.message(), "Could not save")
	await choose("Close")
	tap("h9g7")
	equal([board.get_moves().size(), app.toast.message()], [2, ""])


func test_a_file_dialog_pauses_a_timed_game():
	await choose("New > A friend > 3 > Start")
	tap("h2e2")
	press("Ctrl+O")
	equal([board.paused, board.get_running_clock()], [true, ""])


func test_the_about_screen_has_the_licences():
	for licence in [
		["Godot Engine", "Juan Linietsky"],
		["Rust libraries", "encoding_rs"],
		["LXGW WenKai", "OPEN FONT LICENSE"]
	]:
		await choose("Menu > About > " + licence[0])
		check(licence[1] in node("Text").text, licence[0])
		press("Escape Escape")
