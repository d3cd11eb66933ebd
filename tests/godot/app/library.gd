extends "../support/app_suite.gd"
## The library, and choosing files.


func test_the_library_searches_and_deletes_with_undo():
	write_file("in/a/one.pgn", ANNOTATED + ANNOTATED.replace("Hu", "Li").replace("1-0", "0-1"))
	write_file("in/two.pgn", ANNOTATED.replace("Club night", "Cup").replace("Yang", "Xu"))
	await go_to("Library > Add games > Import a folder")
	await pick_file(ProjectSettings.globalize_path("user://in"))
	equal(node("List").count, 3)
	await choose("Filter > Red won > Done")
	await records_settle()
	equal(node("List").count, 2)
	await tap_control(node("Search"))
	type_text("hu CUP")
	await records_settle()
	equal(node("List").count, 1)
	await tap_row(0, node("List"), 0.97)
	for step in [["Delete", 0], ["Restore", 1]]:
		await choose(step[0])
		await records_settle()
		equal(node("List").count, step[1])
	await tap_row(0, node("List"), 0.97)
	await choose("Delete")
	await records_settle()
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


func test_a_study_edited_again_after_its_deletion_is_kept():
	for line in ["g3g4", "c6c5"]:
		await go_to("Study > Analysis board")
		tap(line)
		await go_to("Library")
		equal([node("List").count, node("List").describe.call(0).title], [1, "Your analysis"])
		await tap_control(node("List"), Vector2(0.97, 0.03))
		await choose("Delete")
		await records_settle()


func test_a_damaged_file_in_the_library_is_reported_once():
	write_file("library/broken.xqf", "XQ")
	await go_to("Library")
	contains(node("Text").text, "broken.xqf")
	await choose("OK")
	await go_to("Library")
	equal([app.dialogs.is_open(), DirAccess.get_files_at("user://damaged").size()], [false, 1])


func test_a_whole_import_is_undone_and_a_second_one_adds_nothing():
	var path = write_file("in/club.pgn", ANNOTATED + ANNOTATED.replace("Hu", "Li"))
	await drop([path])
	await choose("Undo")
	await go_to("Library")
	equal(node("List").count, 0)
	await drop([path])
	await drop([write_file("in/copy.pgn", ANNOTATED + ANNOTATED.replace("Hu", "Li") + "\n")])
	await choose("Show all")
	await records_settle()
	equal(node("List").count, 2)


func test_selected_games_move_to_a_collection_which_is_renamed_and_exported():
	var games = ["Hu", "Li", "Wu"].map(func(it): return ANNOTATED.replace("Hu", it))
	await drop([write_file("in/club.pgn", "".join(games))])
	await choose("Show all > More > Select games")
	await tap_row(0)
	await tap_row(2)
	await choose("2 games… > Move to a collection")
	await tap_row(0)
	type_text("Best")
	await choose("Done")
	await records_settle()
	var names = app.records.browser.collections.map(func(it): return it.name)
	await tap_row(names.find("Best") + 1, node("Places"))
	equal(node("List").count, 2)
	await choose("More > Rename")
	type_text("Finest")
	await choose("Done")
	await records_settle()
	equal(app.records.browser.collection().name, "Finest")
	await choose("More > Export these games > Save as PGN")
	await pick_file(ProjectSettings.globalize_path("user://out.pgn"))
	var text = FileAccess.get_file_as_string("user://out.pgn")
	equal(["Hu", "Li", "Wu"].map(text.count), [1, 0, 1])


func test_a_huge_file_shows_progress_can_be_cancelled_and_scrolls():
	var games = range(30_000).map(func(it): return ANNOTATED.replace("Hu", "Hu%d" % it))
	var path = write_file("huge.pgn", "".join(games))
	get_window().files_dropped.emit(PackedStringArray([path]))
	await until(func(): return app.screen.name == "LibraryScreen" and node("Progress").value > 0)
	await choose("Cancel")
	await records_settle()
	check(node("List").count < 30_000)
	await drop([path])
	var list = node("List")
	equal(list.count, 30_000)
	drag_at(in_window(list, Vector2(100, 400)), in_window(list, Vector2(100, 100)))
	check(list.offset >= 300)
	press("End Enter")
	await records_settle()
	equal(node("Title").text, "Hu29999 – Yang [b]")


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
	equal([Arguments.from_shell("club.pgn"), Arguments.from_shell(path)], [path, path])
