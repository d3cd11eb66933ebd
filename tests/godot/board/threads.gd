extends "../support/suite.gd"
## Godot loads, copies and frees things on worker threads. No class may mind.

const ADDON = "res://addons/xiangqi/"


func on_thread(work):
	var thread = Thread.new()
	thread.start(work)
	await until(func(): return not thread.is_alive())
	return thread.wait_to_finish()


func play_on(board):
	add_child(board)
	await frames()
	tap_on(board, "h2e2")
	equal([Array(board.get_moves()), board.get_stones().size()], [["h2e2"], 32])
	board.free()


func test_the_board_and_the_themes_load_in_the_background():
	var paths = ["board.tscn", "themes/pictures.tres", "art/boards/paper.tres"]
	for path in paths:
		check(not ResourceLoader.has_cached(ADDON + path), "loaded already")
		equal(ResourceLoader.load_threaded_request(ADDON + path), OK)
	var is_loaded = func(path):
		return (
			ResourceLoader.load_threaded_get_status(ADDON + path)
			== ResourceLoader.THREAD_LOAD_LOADED
		)
	await until(func(): return paths.all(is_loaded))
	# Godot 4.6 leaks an object of its own if a result is taken just as its loader is finishing.
	OS.delay_msec(500)
	var loaded = paths.map(func(path): return ResourceLoader.load_threaded_get(ADDON + path))
	check(loaded[1].red_general and loaded[2].board)
	await play_on(loaded[0].instantiate())


func test_a_board_is_made_and_set_up_on_a_thread():
	var make = func():
		var board = load(ADDON + "board.tscn").instantiate()
		board.board_theme = BoardTheme.built_in("paper", "simplified")
		board.start_fen = GameMain.get_handicap_fen("none", "red")
		board.flipped = true
		board.duplicate().free()
		return board
	await play_on(await on_thread(make))


func test_a_theme_in_use_is_changed_on_a_thread():
	var board = load(ADDON + "board.tscn").instantiate()
	var look = BoardTheme.built_in("wood", "characters")
	var paper = load(ADDON + "art/paper.svg")
	board.board_theme = look
	add_child(board)
	await on_thread(func(): look.board = paper)
	await frames()
	equal(board.get_node("Board").texture, paper)


func result_of(task):
	while not task.poll():
		OS.delay_msec(1)
	return task.get_result()


func test_every_class_is_made_on_one_thread_and_freed_on_another():
	var names = Array(ClassDB.get_class_list()).filter(
		func(it): return ClassDB.class_get_api_type(it) == ClassDB.API_EXTENSION
	)
	var make = func():
		var storage = XiangqiStorage.open("user://threads")
		var board = GameMain.new()
		var study = XiangqiStudy.from_bytes("1. h2e2 h9g7".to_utf8_buffer())
		var made = [storage, board, study, XiangqiPuzzle.built_in(0), XiangqiLesson.built_in(0)]
		var game = XiangqiGame.open(storage, board)
		made += [game, XiangqiLiveCoach.follow(game), XiangqiSettings.open(storage)]
		made.append(result_of(XiangqiReview.start(study)))
		var database = storage.open_database()
		board.play_move("h2e2")
		game.save()
		game.start()
		var report = result_of(database.import_text("Pasted", "1. c3c4"))
		var own_games = XiangqiFilter.new()
		own_games.collection = "0000000000000001"
		var search = database.find(own_games, "")
		var games = result_of(search)
		made += [database, report.change, search, games, XiangqiProgress.open(storage)]
		made.append(result_of(database.find_source(games.get_row(0).id)))
		made.append(result_of(database.find_unfinished(games.get_row(0).id)))
		made += [report, games.get_row(0), study.get_move(1, "iccs")]
		made += [XiangqiExercise.drill(study, "red"), XiangqiSession.join("Bo", -1)]
		made.append(XiangqiAnalyst.start("", {}))
		made.append(XiangqiHostSearch.open("127.0.0.1", 4))
		made += [XiangqiLink.to_game(study), XiangqiSlowGame.begin()]
		made.append(XiangqiSheet.open(study, "iccs"))
		made.append(result_of(database.make_homework(games, "Week 1")))
		var pictures = OS.get_environment("XIANGQI_REPOSITORY") + "/rust/vision/tests/pictures"
		var reading = XiangqiPicture.from_bytes(
			FileAccess.get_file_as_bytes(pictures + "/game.jpg")
		)
		made += [result_of(reading), result_of(reading).boards[0]]
		var simple = names.filter(ClassDB.can_instantiate).map(ClassDB.instantiate)
		return made + simple
	var free = func(objects):
		while objects:
			var object = objects.pop_back()
			if object is Node:
				object.free()
	var from_thread = await on_thread(make)
	var classes = from_thread.map(func(it): return it.get_class())
	# These have only static methods, and one macro makes all the classes that only hold a result.
	var never_made = [
		"XiangqiBackup", "XiangqiBench", "XiangqiCoach", "XiangqiPlayers", "XiangqiRepetition"
	]
	var has_behaviour = func(type):
		var getters = ClassDB.class_get_property_list(type, true).size()
		return ClassDB.class_get_method_list(type, true).size() > getters or getters == 0
	equal(names.filter(has_behaviour).filter(func(it): return it not in classes), never_made)
	free.call(from_thread)
	var from_here = make.call()
	var ids = from_here.map(func(it): return it.get_instance_id())
	await on_thread(free.bind(from_here))
	equal(ids.filter(is_instance_id_valid), [])
