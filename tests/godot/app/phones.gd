extends "../support/app_suite.gd"
## A phone's files: the cache that is not backed up, and URIs that only Godot can open.

const FILE_LIMIT = 512 << 20
const ENDING = "9/4k4/9/9/9/9/8P/9/9/5K3 b"

var cache = OS.get_environment("XIANGQI_HOME").path_join("phone-cache")


func launch_as_phone():
	if is_instance_valid(app):
		app.free()
	app = load("res://app/app.tscn").instantiate()
	app.cache_folder = cache
	add_child(app)
	await frames(3)


func analyse_an_ending():
	app.to_analysis().open(XiangqiStudy.from_fen(ENDING))
	await until(func(): return node("EnginePane").get_node("%Verdict").text == "Red mates in 10")


func games_in_library():
	await go_to("Library")
	return node("List").count


func has_files(folder):
	return DirAccess.dir_exists_absolute(folder) and not DirAccess.get_files_at(folder).is_empty()


## A way to the file that, like Android's content://, means nothing to the system.
func uri_of(path):
	return "res://" + "../".repeat(ProjectSettings.globalize_path("res://").count("/")) + path


## It takes no room on the disk.
func blank_file(file_name, length):
	var path = write_file(file_name, "")
	FileAccess.open(path, FileAccess.READ_WRITE).resize(length)
	return path


func test_what_can_be_built_again_moves_to_the_cache_and_may_be_cleared_there():
	app.settings.welcomed = true
	await drop([write_file("club.pgn", ANNOTATED)])
	await analyse_an_ending()
	var games = await games_in_library()
	check(games > 0)
	check(has_files("user://library/.index") and has_files("user://endgames"))

	await launch_as_phone()
	equal(await games_in_library(), games)
	await drop([write_file("other.pgn", "1. h2e2 h9g7 2. h0g2 *")])
	await analyse_an_ending()
	equal(await games_in_library(), games + 1)
	check(has_files(cache + "/index") and has_files(cache + "/endgames"))
	check(not has_files("user://library/.index") and not has_files("user://endgames"))

	app.free()
	_empty(cache)
	await launch_as_phone()
	equal(await games_in_library(), games + 1)


func test_a_uri_is_imported_whole_beside_one_that_cannot_be_read():
	var long = write_file("long.pgn", "\n".repeat(3 << 20) + ANNOTATED)
	var paths = [uri_of(long), "content://documents/primary%3Agone.pgn"]
	var report = await app.storage.open_database().import_files(paths).finished
	equal(report.added, 1)
	equal(report.problems.size(), 1)
	contains(report.problems[0], "gone.pgn")
	contains(report.problems[0], "could not be read (File not found)")


func test_an_empty_uri_is_called_empty_and_a_huge_one_too_large():
	var paths = [uri_of(blank_file("none.pgn", 0)), uri_of(blank_file("film.pgn", FILE_LIMIT + 1))]
	var report = await app.storage.open_database().import_files(paths).finished
	contains("\n".join(report.problems), "none.pgn: The file is empty.")
	contains("\n".join(report.problems), "film.pgn: The file is too large to open.")


func test_a_large_uri_is_not_read_in_one_piece_and_can_be_given_up():
	var uri = uri_of(blank_file("large.pgn", FILE_LIMIT))
	var database = app.storage.open_database()
	var peak = OS.get_static_memory_peak_usage()
	var task = database.import_files([uri])
	task.cancel()
	var report = await task.finished
	check(report.is_cancelled)
	equal(report.problems.size(), 0)
	check(OS.get_static_memory_peak_usage() - peak < FILE_LIMIT / 8, "Godot held the whole file")


func test_a_uri_without_a_name_is_given_one():
	var report = await app.storage.open_database().import_files(["content://documents/17"]).finished
	contains(report.problems[0], "Opened file: The file could not be read")


func test_a_study_and_a_list_of_games_are_written_to_a_uri():
	var database = app.storage.open_database()
	await database.import_text("Club", ANNOTATED).finished
	var games = await database.find(XiangqiFilter.new(), "natural").finished
	var study = await database.open_row(games, 0).finished
	var paths = [write_file("one.pgn", ""), write_file("all.pgn", "")]
	await study.save(uri_of(paths[0]), "pgn", "wxf").finished
	await database.export(games, uri_of(paths[1]), "pgn", "wxf").finished
	for path in paths:
		contains(FileAccess.get_file_as_string(path), "An old favourite.")
	var failing = study.save("content://documents/17", "pgn", "wxf")
	await failing.finished
	contains(failing.error, "could not be written")
