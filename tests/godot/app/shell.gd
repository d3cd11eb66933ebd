extends "../support/app_suite.gd"
## Launching, going back, settings, languages and trouble with saved files.


func test_each_answer_at_first_launch_leads_to_a_board_in_one_tap():
	var answers = {
		"New to the game": "script", "I know the rules": "computer", "Club player": "computer"
	}
	var levels = []
	for answer in answers:
		await set_up()
		await choose(answer)
		equal(board.black_player, answers[answer])
		levels.append(board.level)
		await launch()
		check(app.screen is HomeScreen)
	check(levels[1] < levels[2])


func test_a_game_in_progress_opens_directly_and_home_offers_it():
	await play_a_friend()
	tap("h2e2")
	await launch()
	equal(board.get_last_move(), "h2e2")
	await choose("Back > Learn > Home > Continue")
	equal(board.get_last_move(), "h2e2")
	await choose("Back > Two players")
	equal(
		[board.get_fen(), app.toast.message()], [START, "Your unfinished game is in the library."]
	)


func test_back_closes_only_the_top_dialog_even_if_sent_twice_or_held():
	await go_to("Settings > Outside engine")
	for _echo in 2:
		app.notification(NOTIFICATION_WM_GO_BACK_REQUEST)
	await seconds(0.4)
	equal(app.dialogs.top().title, "Settings")
	var repeat = InputEventKey.new()
	repeat.keycode = KEY_BACK
	repeat.pressed = true
	repeat.echo = true
	app.notification(NOTIFICATION_WM_GO_BACK_REQUEST)
	send(repeat)
	await frames()
	check(app.dialogs.is_open())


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
	await play_a_friend()
	tap("h2e2")
	await choose("More > Settings > Pictures > Paper > Dark > Largest > 繁體中文")
	await choose("Sound > Show legal moves > ICCS coordinates > Reduce motion > Close")
	for _run in 2:
		equal([said().left(4), node("Moves").describe.call(1).name], ["黑方走棋", "炮二平五"])
		equal([board.sound, board.show_destinations, board.slide_time], [false, false, 0.0])
		equal([board.board_theme.resource_name, board.show_coordinates], ["paper pictures", true])
		check(app.get_theme_color("page", "Palette").v < 0.2)
		equal(app.screen.get_theme_font_size("font_size", "Label"), 21)
		await launch()
	await choose("More > Settings > Tiếng Việt > Close")
	equal(node("Moves").describe.call(1).name, "P2-5")


func test_the_language_follows_the_system():
	var locales = [
		"zh_CN", "zh_Hant", "zh_HK", "zh_Hans_HK", "zh-TW", "de_DE", "vi_VN.UTF-8", "yue_HK"
	]
	equal(
		locales.map(Languages.nearest),
		["zh_CN", "zh_TW", "zh_TW", "zh_CN", "zh_TW", "en", "vi", "zh_TW"]
	)


func test_the_tabs_are_translated_where_the_system_has_the_same_language():
	app.settings.language = "vi"
	await close_app()
	Languages.use("en")
	TranslationServer.set_locale("vi")
	await launch()
	var tab = app.get_node("%Tabs/Learn")
	var twin = tab.duplicate()
	tab.add_sibling(twin)
	# A button does not tell what it shows, but its width does.
	for button in [tab, twin]:
		button.clip_text = false
	twin.text = tr("Learn")
	check(twin.text != tab.text)
	equal(tab.get_minimum_size(), twin.get_minimum_size())


func test_the_second_half_of_a_double_click_does_not_land_on_the_next_screen():
	await go_to("Study")
	await tap_control(node("Analyse"))
	for pressed in [true, false]:
		var click = InputEventMouseButton.new()
		click.position = point(board, "h2")
		click.button_index = MOUSE_BUTTON_LEFT
		click.pressed = pressed
		click.double_click = pressed
		send(click)
	await frames()
	equal(board.get_selected_square(), "")
	tap("h2")
	equal(board.get_selected_square(), "h2")


func test_damaged_files_are_set_aside_with_a_message():
	app.free()
	app = null
	write_file("settings.json", '{"version": 1, "level": 99, "sound": false}')
	write_file("current/1/game.pgn", "1. h2e2 h9")
	await launch()
	contains(node("Text").text, "level cannot be 99: expected 1 to 12")
	contains(node("Text").text, "game.pgn")
	equal(DirAccess.get_files_at("user://damaged").size(), 1)
	equal([app.settings.level, app.settings.sound], [1, false])


func test_play_goes_on_when_nothing_can_be_saved():
	await play_a_friend()
	await tasks_end()
	DirAccess.remove_absolute("user://current/1/game.pgn")
	write_file("current/1/game.pgn/in-the-way", "")
	tap("h2e2")
	await tasks_end()
	contains(app.toast.message(), "Could not save")
	await choose("Close")
	tap("h9g7")
	await tasks_end()
	equal([board.get_moves().size(), app.toast.message()], [2, ""])
	press("Ctrl+Q")
	await tasks_end()
	equal(app.dialogs.top().title, "Not saved yet")
	for path in ["user://current/1/game.pgn/in-the-way", "user://current/1/game.pgn"]:
		DirAccess.remove_absolute(path)
	await launch()
	equal(board.get_moves().size(), 2)


func test_the_about_screen_has_the_licences():
	for licence in [
		["Godot Engine", "Juan Linietsky"],
		["Rust libraries", "encoding_rs"],
		["Fonts", "OPEN FONT LICENSE"]
	]:
		await go_to("Settings > About > " + licence[0])
		check(licence[1] in node("Text").text, licence[0])
		press("Escape Escape Escape")
