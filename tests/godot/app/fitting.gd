extends "../support/layout_suite.gd"
## Odd windows, texts that change as one plays, and colours.

const SHAPES = [Vector2i(640, 360), Vector2i(600, 600), Vector2i(400, 1400), Vector2i(3840, 2160)]
## Each ink, and the fills that it is written on.
const INKS = {
	"text": ["page", "card", "well", "tint", "good_tint"],
	"muted": ["page", "card", "well", "tint"],
	"accent": ["page", "card", "well", "tint"],
	"good": ["card", "tint", "good_tint"],
	"focus": ["card", "tint"],
	"warn": ["card"],
	"red": ["card", "tint"],
	"black": ["card", "tint"],
	"on_accent": ["accent"],
}


func check_shapes(stop_name):
	for shape in SHAPES:
		await resize(shape)
		await frames(4)
		check_layout("%s at %s" % [stop_name, shape])
	await resize(Vector2i(1100, 760))


func luminance(color):
	return color.srgb_to_linear().get_luminance() + 0.05


func scrolls():
	var scroll = node("Scroll")
	return scroll.get_child(0).get_combined_minimum_size().y > scroll.size.y + SLACK


## Calls after so many rounds of this frame's layout.
func after_rounds(rounds, action):
	if rounds == 0:
		action.call()
	else:
		after_rounds.call_deferred(rounds - 1, action)


func test_a_page_that_only_just_fits_settles_whenever_it_changes():
	await choose("Skip")
	await resize(Vector2i(360, 760))
	var tile = node("Puzzles")
	var filler = Control.new()
	tile.add_sibling(filler)
	tile.detail = "i"
	await frames()
	var height = tile.size.y
	# The longest text that fits on one line.
	while tile.size.y == height:
		tile.detail += " i"
		await frames(1)
	tile.detail = tile.detail.left(-2)
	await frames()
	var spare = node("Scroll").size.y - node("Body").get_combined_minimum_size().y - 3
	for rounds in 20:
		filler.custom_minimum_size.y = spare + 100
		after_rounds(rounds, func(): filler.custom_minimum_size.y = spare)
		await frames(4)
		var size = tile.size
		for _frame in 3:
			await frames(1)
			equal([rounds, tile.size], [rounds, size])
		equal(node("Scroll").get_v_scroll_bar().visible, scrolls())


func test_every_screen_holds_in_odd_windows():
	await tour(check_shapes)


func test_the_check_notices_each_kind_of_fault():
	await choose("Skip")
	var faults = {
		"is clipped": func(): node("Play").text = "Play ".repeat(40),
		"overlaps": func(): node("Play").position.x -= 50,
		"is off the screen": func(): node("Play").position.y += 900,
	}
	faults["is only"] = func():
		node("Settings").custom_minimum_size = Vector2.ZERO
		node("Settings").size = Vector2.ZERO
	for fault in faults:
		faults[fault].call()
		check_layout("home")
		var found = failures.filter(func(it): return fault in it or "unnoticed" in it)
		failures = found.filter(func(it): return "unnoticed" in it)
		check(found.size() > failures.size(), "unnoticed fault")


func test_every_lesson_fits_the_smallest_phone_in_every_language():
	await resize(Vector2i(360, 640))
	app.settings.text_size = "largest"
	for language in Languages.list():
		app.settings.language = language
		var lessons = app.to_lesson()
		lessons.open(0)
		while app.screen == lessons and not failures:
			await frames()
			check_layout(language)
			await pass_step()
			check_layout(language)
			await tap_control(node("Continue"))


func test_a_new_game_needs_no_scrolling_on_a_phone():
	await choose("Skip")
	for text_size in ["normal", "largest"]:
		app.settings.text_size = text_size
		for shape in [Vector2i(360, 640), Vector2i(640, 360)]:
			await resize(shape)
			press("Ctrl+N")
			for opponent in ["Computer", "A friend"]:
				await choose(opponent)
				check(not scrolls(), "%s at %s in %s text" % [opponent, shape, text_size])
			press("Escape")


func test_the_board_stays_put_between_modes_and_messages():
	for shape in [Vector2i(360, 640), Vector2i(844, 390), Vector2i(1280, 800)]:
		await resize(shape)
		app.to_play().start()
		await frames(3)
		var place = rect_of(board)
		var changes = [
			func(): tap("a0a5"),
			func(): board.resign("red"),
			func(): app.to_lesson().open(3),
			func(): app.to_puzzles().open_next(),
			app.to_analysis,
			EditorEntrance.show_in.bind(app)
		]
		for change in changes:
			change.call()
			await frames(3)
			equal(rect_of(board), place)


func test_a_comment_is_whole_beside_the_review():
	await resize(Vector2i(1200, 800))
	await drop([write_file("opening.pgn", STUDY)])
	app.screen.study.set_tag("Title", "line\n".repeat(40))
	await choose("Review")
	await until(func(): return node("ReviewPane").get_node("%Findings").visible)
	node("ReviewPane").go_to(9)
	await frames(5)
	check(rect_of(node("NotesPane")).encloses(rect_of(node("Comment"))))
	check(app.get_global_rect().encloses(rect_of(node("Moves"))) and node("Moves").size.y > 80)


func test_text_has_enough_contrast_in_both_themes():
	for appearance in ["light", "dark"]:
		app.settings.appearance = appearance
		await frames()
		for ink in INKS:
			for fill in INKS[ink]:
				var pair = [ink, fill].map(
					func(it): return luminance(app.get_theme_color(it, "Palette"))
				)
				check(pair.max() / pair.min() >= 4.5, "%s on %s in %s" % [ink, fill, appearance])
		equal(app.get_theme_color("page", "Palette").v > 0.5, appearance == "light")


func test_the_safe_area_is_kept_clear():
	await resize(Vector2i(800, 360))
	var safe = Rect2(48, 0, 704, 340)
	app.get_node("Display").keep_within(safe)
	await choose("I know the rules")
	check_layout("game", safe)
	await choose("New")
	check_layout("new game", safe)


func test_dense_and_large_screens_are_scaled():
	equal(Display.scale_for(Vector2(1080, 2400), 2.75), 2.75)
	equal(Display.scale_for(Vector2(720, 1280), 2.5), 2.0)
	equal(Display.scale_for(Vector2(1100, 760), 1), 1.0)
	check(Display.scale_for(Vector2(3840, 2160), 1) > 2.5)
	for tablet in [Vector2(1640, 2360), Vector2(2360, 1640)]:
		check(Display.scale_for(tablet, 2, true) > 2.4)
