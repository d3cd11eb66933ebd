extends "../support/layout_suite.gd"
## Homework, from the teacher to the pupil and back.

const BOOK = """[Title "One"]
[FEN "4k4/R8/9/9/9/9/9/9/1R7/3K5 w"]
1. b1b9 1-0

[Title "Two"]
[FEN "3k5/9/9/9/r8/9/9/9/R8/5K3 w"]
1. a1a5 *
"""


func in_folder(file_name):
	return ProjectSettings.globalize_path("user://" + file_name)


func set_homework():
	await drop([write_file("in/book.pgn", BOOK)])
	await choose("More > Set as homework")
	type_text("Week 3")
	await choose("Done > Save as a file")
	await pick_file(in_folder("week3.xqhw"))


func try(move):
	tap(move)
	await until(func(): return not app.screen.is_processing())


func check_shapes(place):
	for shape in [Vector2i(360, 640), Vector2i(844, 390), Vector2i(1100, 760)]:
		await resize(shape)
		await frames(4)
		check_layout("%s at %s" % [place, shape])


func test_a_pupils_tries_survive_a_restart_and_reach_the_teacher():
	await set_homework()
	await drop([in_folder("week3.xqhw")])
	equal(said(), "Red to play and mate in 1 One")
	await try("a8a0")
	await try("b1b9")
	equal(said(), "Solved!")
	await launch()
	await go_to("Study > Homework > Go on with my homework")
	contains(said(), "Two")
	await check_shapes("homework")
	await choose("Hand in")
	contains(node("Text").text, "1 problem is not solved")
	await choose("Hand in")
	type_text("=Ann")
	await choose("Done > Save as a file")
	await pick_file(in_folder("ann.xqhw"))

	var cut = write_file("cut.xqhw", FileAccess.get_file_as_string("user://ann.xqhw").left(80))
	await drop([in_folder("ann.xqhw"), cut, in_folder("ann.xqhw")])
	contains(node("Text").text, "cut.xqhw: The data is cut short")
	contains(node("Text").text, "ann.xqhw: This result of =Ann is here already")
	await choose("OK")
	var row = node("List").describe.call(0)
	equal([node("List").count, row.title, row.detail], [1, "=Ann", "#1 ×✓ · #2 –"])
	press("Ctrl+V")
	await frames(2)
	contains(node("Text").text, "Clipboard: ")
	await choose("OK")
	await choose("By problem")
	equal(node("List").describe.call(0).detail, "1. R9-8: =Ann")
	await check_shapes("marks")
	await choose("Save as CSV")
	await pick_file(in_folder("marks.csv"))
	contains(FileAccess.get_file_as_string("user://marks.csv"), '"\'=Ann","1","× 1. R9-8  ✓",""')
	await launch()
	await go_to("Study > Homework > My pupils' last results")
	equal(node("List").describe.call(0).badge, "1 of 2 · 1×")
	await choose("By problem")
	node("List").activated.emit(0)
	await choose("Show on the board")
	equal(board.get_fen().left(6), "4k4/R8")
	tap("a8a0")
	await frames(2)
	equal(app.screen.study.get_words(), "× =Ann")


func test_other_homework_asks_before_it_replaces_the_work():
	await set_homework()
	await choose("More > Set as homework")
	type_text("Week 4")
	await choose("Done > Save as a file")
	await pick_file(in_folder("week4.xqhw"))
	await drop([in_folder("week3.xqhw")])
	await try("b1b9")
	await choose("Next puzzle")
	await try("a1a5")
	equal(said(), "Solved! That was the last one. Now hand it in.")
	equal(node("Next").text, "Hand in")
	await drop([in_folder("week4.xqhw")])
	contains(node("Text").text, "Week 3")
	await choose("Cancel")
	await drop([in_folder("week3.xqhw")])
	equal(XiangqiHomework.read(app.settings.homework).get_solved(), 2)


func test_a_message_names_its_homework_and_still_opens():
	await set_homework()
	var homework = XiangqiHomework.read(FileAccess.get_file_as_string("user://week3.xqhw"))
	var message = HomeworkPost.message_for(homework)
	equal(message.get_slice("\n", 1), "Week 3")
	app.records.open_text(message)
	await frames(2)
	equal(said(), "Red to play and mate in 1 One")
