extends "../support/app_suite.gd"
## The library, and choosing files.


func test_the_library_searches_and_deletes_with_undo():
	write_file("in/a/one.pgn", ANNOTATED + ANNOTATED.replace("Hu", "Li").replace("1-0", "0-1"))
	write_file("in/two.pgn", ANNOTATED.replace("Club night", "Cup"))
	await go_to("Library > Add games > Import a folder")
	await pick_file(ProjectSettings.globalize_path("user://in"))
	equal(node("List").count, 3)
	await choose("Red won")
	equal(node("List").count, 2)
	await tap_control(node("Search"))
	type_text("hu CUP")
	await frames()
	equal(node("List").count, 1)
	for is_restored in [true, false]:
		await tap_control(node("List"), Vector2(0.97, 0.03))
		await choose("Delete > Restore" if is_restored else "Delete")
		equal(node("List").count, int(is_restored))
	await launch()
	await go_to("Library")
	equal(node("List").count, 2)


func test_an_import_clears_the_search():
	await go_to("Library")
	await tap_control(node("Search"))
	type_text("nobody")
	await drop([write_file("in/club.pgn", ANNOTATED)])
	await go_to("Library")
	equal([node("Search").text, node("List").count], ["", 1])


func test_a_study_saved_again_after_its_deletion_is_kept():
	for line in ["g3g4", "c6c5"]:
		await go_to("Study > Analysis board")
		tap(line)
		await choose("More > Save or share > Save in the library")
		await go_to("Library")
		equal([node("List").count, node("List").describe.call(0).title], [1, "Your analysis"])
		await tap_control(node("List"), Vector2(0.97, 0.03))
		await choose("Delete")


func test_a_damaged_file_in_the_library_is_reported_once():
	write_file("library/broken.xqf", "XQ")
	await go_to("Library")
	contains(node("Text").text, "broken.xqf")
	await choose("OK")
	await go_to("Library")
	equal([app.dialogs.is_open(), DirAccess.get_files_at("user://damaged").size()], [false, 1])


func test_a_huge_file_shows_progress_can_be_cancelled_and_scrolls():
	var path = write_file("huge.pgn", ANNOTATED.repeat(100_000))
	get_window().files_dropped.emit(PackedStringArray([path]))
	await until(func(): return app.screen.name == "LibraryScreen" and node("Progress").value > 0)
	await choose("Cancel")
	await records_settle()
	equal(node("List").count, 0)
	await drop([path])
	var list = node("List")
	equal(list.count, 100_000)
	drag_at(in_window(list, Vector2(100, 400)), in_window(list, Vector2(100, 100)))
	check(list.offset >= 300)
	press("End Enter")
	await records_settle()
	equal(node("Title").text, "Hu – Yang [b]")


func test_the_file_picker_walks_folders_remembers_them_and_asks_before_replacing():
	var path = write_file("in/deep/club.pgn", ANNOTATED)
	await go_to("Study > Open a record")
	equal(app.dialogs.top().title, "Open a record")
	await pick_file(path.get_base_dir().get_base_dir())
	for _depth in 2:
		await tap_control(node("List"), Vector2(0.5, 0.05))
	await records_settle()
	equal(node("Title").text, "Hu – Yang [b]")
	await launch()
	await go_to("Study > Analysis board > More > Save or share > Save as PGN")
	equal(app.dialogs.top().folder, path.get_base_dir())
	await pick_file("club.pgn")
	await choose("Cancel")
	await pick_file("other")
	equal(Array(DirAccess.get_files_at(path.get_base_dir())), ["club.pgn", "other.pgn"])
	equal(FileAccess.get_file_as_string(path), ANNOTATED)


func test_a_file_on_the_command_line_is_found_in_the_shells_folder():
	var path = write_file("in/club.pgn", ANNOTATED)
	OS.set_environment("PWD", path.get_base_dir())
	equal([Records.from_shell("club.pgn"), Records.from_shell(path)], [path, path])
