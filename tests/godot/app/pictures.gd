extends "../support/layout_suite.gd"
## Reading a position from a picture.

const GAME = "r1bakabr1/9/1cn3nc1/p1p1p1p1p/9/2P6/P3P1P1P/1C2C1N2/9/RNBAKABR1"


func picture(file_name):
	return OS.get_environment("XIANGQI_REPOSITORY") + "/rust/vision/tests/pictures/" + file_name


func pieces():
	return board.get_fen().get_slice(" ", 0)


func check_shapes(place):
	for shape in [Vector2i(360, 640), Vector2i(844, 390), Vector2i(1100, 760)]:
		await resize(shape)
		await frames(4)
		check_layout("%s at %s" % [place, shape])


func test_a_picture_opens_in_the_editor_and_is_filed():
	await go_to("Study > Read a picture")
	await pick_file(picture("game.jpg"))
	await until(func(): return app.screen is EditorScreen)
	equal([pieces(), board.flipped], [GAME, true])
	check(node("Picture").is_visible_in_tree() and node("Picture").texture != null)
	await check_shapes("a picture's position")
	await choose("Back")
	equal(app.screen.place, Frame.Place.STUDY)
	await choose("Position editor > Turn > More > Keep it in the library")
	type_text('"A" ] \\')
	await choose("Done")
	await records_settle()
	check(board.get_fen().begins_with(GAME + " b"))
	await go_to("Library")
	equal([node("List").count, node("List").describe.call(0).title], [1, '"A" ] \\'])


func test_a_tap_changes_a_point_that_is_hard_to_make_out():
	var image = Image.load_from_file(picture("game.jpg"))
	var found = await XiangqiPicture.open(picture("game.jpg")).finished
	# Red's chariot on a0 is at the top right, and a finger hides most of it.
	image.fill_rect(
		Rect2i(found.boards[0].corners[1] - Vector2(14, 14), Vector2i(28, 28)), Color.GRAY
	)
	image.save_png("user://smudged.png")
	await drop([ProjectSettings.globalize_path("user://smudged.png")])
	await until(func(): return app.screen is EditorScreen)
	check("a0" in node("Doubts").points, str(node("Doubts").points))
	var seen = {}
	for _try in 5:
		tap("a0")
		seen[board.get_piece_at("a0")] = true
	check(seen.size() == 5 and seen.has(""), str(seen))


func test_the_corners_can_be_dragged_to_a_board():
	await drop([picture("game.jpg")])
	await until(func(): return app.screen is EditorScreen)
	await choose("Turn > More > Move the corners > Read it")
	check(app.screen is EditorScreen and board.get_turn() == "black")
	await choose("More > Move the corners")
	await check_shapes("corners")
	var corners = node("Corners")
	var right = corners.points.duplicate()
	var on_screen = func(pixel): return in_window(corners, corners.place_of(pixel))
	drag_at(on_screen.call(right[0]), on_screen.call(right[2].lerp(right[0], 0.2)))
	await choose("Read it")
	await until(func(): return "without crossing" in said())
	drag_at(on_screen.call(corners.points[0]), on_screen.call(right[0] + Vector2(5, 5)))
	await choose("Read it")
	await until(func(): return app.screen is EditorScreen)
	equal([pieces(), board.get_turn()], [GAME, "red"])
	await choose("Restore")
	equal(board.get_turn(), "black")


func test_a_page_becomes_a_collection_and_other_files_say_what_is_wrong():
	await drop([picture("worksheet.png")])
	await until(func(): return app.screen.place == Frame.Place.LIBRARY and node("List").count == 4)
	equal(node("List").describe.call(1).title, "Diagram 2")
	await drop([ProjectSettings.globalize_path("res://app/splash.png")])
	await until(func(): return said().begins_with("No Xiangqi board was found"))
	await drop([write_file("notes.png", "1. h2e2")])
	await until(func(): return "This is not a PNG" in said())
	check(node("Read").disabled)
