extends "../support/tour.gd"
## Layouts at every size of screen.

const SHAPES = [
	Vector2i(360, 640),
	Vector2i(640, 360),
	Vector2i(480, 640),
	Vector2i(600, 600),
	Vector2i(400, 1400),
	Vector2i(1024, 768),
	Vector2i(2400, 1080),
	Vector2i(3840, 2160),
	Vector2i(1100, 760),
]


func check_shapes(stop):
	for shape in SHAPES:
		await resize(shape)
		await frames(3)
		check_layout("%s at %s" % [stop, shape], app.get_global_rect())


func check_layout(place, room):
	var wood = Rect2()
	if not app.dialogs.is_open() and board:
		wood = board.get_global_transform() * board.get_board_rect()
		check(room.grow(1).encloses(wood), place + ": the board is cut off")
		check(
			wood.size.y > room.size.y * 0.45 or wood.size.x > room.size.x * 0.95,
			place + ": small board"
		)
		for label in app.screen.find_children("*", "Label", true, false):
			if label.is_visible_in_tree() and not is_scrolled(label):
				check(
					room.grow(1).encloses(label.get_global_rect()),
					"%s: %s is cut off" % [place, label.text]
				)
	for button in buttons():
		var rect = button.get_global_rect()
		var what = "%s: %s %s" % [place, button.text + button.tooltip_text, rect]
		check(minf(rect.size.x, rect.size.y) >= 43.5, what + " is too small to touch")
		check(
			rect.position.x >= room.position.x and rect.end.x <= room.end.x + 1,
			what + " sticks out"
		)
		check(button.text or button.accessibility_name, what + " has no name")
		if button.theme_type_variation == &"ToolButton":
			check(label_width(button) <= rect.size.x, what + " is too narrow for its label")
		if not is_scrolled(button):
			check(room.grow(1).encloses(rect) and not rect.intersects(wood), what + " is misplaced")
			check(not covers_toolbar(button), what + " is under the toolbar")


func label_width(button):
	var font = button.get_theme_font("font")
	var text = font.get_string_size(tr(button.text), 0, -1, button.get_theme_font_size("font_size"))
	return text.x + button.get_theme_stylebox("normal").get_minimum_size().x


func covers_toolbar(button):
	var toolbar = app.screen.find_child("Toolbar")
	var is_beside = (
		toolbar and app.screen.is_ancestor_of(button) and not toolbar.is_ancestor_of(button)
	)
	return is_beside and toolbar.get_global_rect().intersects(button.get_global_rect())


func is_scrolled(control):
	return control is ScrollContainer or control.get_parent() and is_scrolled(control.get_parent())


func test_every_screen_holds_at_every_shape():
	await tour(check_shapes)


func test_every_lesson_fits_the_smallest_phone():
	await resize(Vector2i(360, 640))
	await choose("Learn to play")
	var lessons = app.screen
	while app.screen == lessons and not failures:
		check_layout(lessons.step().text, app.get_global_rect())
		if not node("Continue").visible:
			tap(lessons.step().answer)
			await frames(3)
			check_layout(node("Text").text, app.get_global_rect())
		await choose(node("Continue").text)


func test_the_safe_area_is_kept_clear():
	await resize(Vector2i(800, 360))
	var safe = Rect2(48, 0, 704, 340)
	app.get_node("Display").keep_within(safe)
	await frames(3)
	check_layout("game", safe)
	await choose("New")
	check_layout("new game", safe)


func test_dense_screens_are_scaled():
	equal(Display.scale_for(Vector2(1080, 2400), 2.75), 2.75)
	equal(Display.scale_for(Vector2(720, 1280), 2.5), 2.0)
	equal(Display.scale_for(Vector2(1100, 760), 1), 1.0)
	check(Display.scale_for(Vector2(3840, 2160), 1) > 2.5)
