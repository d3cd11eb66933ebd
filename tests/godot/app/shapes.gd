extends "../support/layout_suite.gd"
## Every screen and dialog, in every language and shape, at the largest text size.

const SHAPES = [Vector2i(360, 640), Vector2i(844, 390), Vector2i(820, 1180), Vector2i(1920, 1080)]


func check_shapes(stop_name):
	for shape in SHAPES:
		await resize(shape)
		await frames(4)
		check_layout("%s in %s at %s" % [stop_name, app.preferences.language(), shape])
	await resize(Vector2i(1100, 760))


func test_every_screen_holds_in_every_language():
	check(Languages.list().size() >= 4)
	for language in Languages.list():
		await set_up()
		app.settings.language = language
		app.settings.text_size = "largest"
		await tour(check_shapes)
