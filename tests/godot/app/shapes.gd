extends "../support/layout_suite.gd"
## Every screen and dialog, in every language, at the largest text size.

const SHAPES = [Vector2i(360, 640), Vector2i(844, 390), Vector2i(820, 1180), Vector2i(1920, 1080)]

var shapes = SHAPES


func check_shapes(stop_name):
	for shape in shapes:
		await resize(shape)
		await frames(4)
		check_layout("%s in %s at %s" % [stop_name, app.preferences.language(), shape])
	await resize(Vector2i(1100, 760))


func test_every_screen_holds_in_every_language():
	check(Languages.list().size() >= 4)
	var turn = 0
	for language in Languages.list():
		# A quick run gives each language the smallest phone, and the other shapes in turn.
		if not OS.has_environment("XIANGQI_EVERY_SHAPE"):
			shapes = [SHAPES[0], SHAPES[1 + turn % (SHAPES.size() - 1)]]
		turn += 1
		await set_up()
		app.settings.language = language
		app.settings.text_size = "largest"
		await tour(check_shapes)
