extends "../support/app_suite.gd"
## Figures that only the running app can give. They are printed, not judged.

var _frame_began = 0
var _frame_times = []


func _process(_delta):
	# Deferred, and last in line, so that the frame's redrawing is counted too.
	(func(): _frame_times.append((Time.get_ticks_usec() - _frame_began) / 1000.0)).call_deferred()


func resident_megabytes():
	var status = FileAccess.open("/proc/self/status", FileAccess.READ)
	var line = ""
	while not line.begins_with("VmRSS"):
		line = status.get_line()
	return line.to_int() / 1024


func spread(times):
	times.sort()
	var figures = [times[times.size() / 2], times[times.size() * 99 / 100], times[-1], times.size()]
	return "median %.2f ms, 99th percentile %.2f ms, longest %.2f ms of %d" % figures


func time_each(count, action):
	var times = []
	for index in count:
		var began = Time.get_ticks_usec()
		action.call(index)
		times.append((Time.get_ticks_usec() - began) / 1000.0)
		await frames(1)
	return spread(times)


func test_idle():
	await new_game()
	tap("h2e2")
	await until(func(): return board.get_moves().size() == 2)
	await seconds(2)
	var drawn = Engine.get_frames_drawn()
	await seconds(5)
	print(
		(
			"figure: idle for 5 s: %d frames drawn, searching: %s"
			% [Engine.get_frames_drawn() - drawn, board.is_thinking()]
		)
	)


func test_frames_while_the_engine_thinks():
	OS.low_processor_usage_mode_sleep_usec = 6900
	process_priority = 1000
	get_tree().process_frame.connect(func(): _frame_began = Time.get_ticks_usec())
	await new_game("Dragon, level 12 > Options > 60 > Done")
	var times = []
	for _move in 6:
		tap(board.get_legal_moves()[0])
		await frames(1)
		_frame_times.clear()
		await until(func(): return not board.is_thinking())
		# The last frame is the engine's move, with its save to disk.
		times += _frame_times.slice(0, -1)
	print("figure: main thread per frame while the engine thinks: ", spread(times))
	print(
		"figure: a move with its save: ",
		await time_each(12, func(index): return board.redo() if index % 2 else board.undo())
	)


func test_memory_over_a_hundred_games():
	await new_game()
	OS.low_processor_usage_mode_sleep_usec = 1
	RenderingServer.render_loop_enabled = false
	board.reply_time = 0
	var readings = []
	for game in 100:
		await new_game()
		board.red_player = "computer"
		await until(func(): return board.get_result())
		if game % 10 == 9:
			readings.append(resident_megabytes())
	RenderingServer.render_loop_enabled = true
	print("figure: resident MB after every tenth of 100 games: ", readings)


func test_typing_in_a_long_comment():
	await go_to("Study > Analysis board")
	app.screen.study.set_words("红车过河，准备平三压马。Black may trade chariots. ".repeat(527))
	press("C")
	await frames(5)
	var times = []
	for _key in 20:
		var began = Time.get_ticks_usec()
		type_text("a")
		await frames(1)
		times.append((Time.get_ticks_usec() - began) / 1000.0)
	print("figure: a keystroke and its frame in a comment of 20,000 characters: ", spread(times))


func test_the_largest_tree():
	var corpus = OS.get_environment("XIANGQI_CORPUS")
	if not corpus:
		print("figure: the largest tree: skipped, XIANGQI_CORPUS is not set")
		checks += 1
		return
	await drop([corpus.path_join("records/ubb-003.txt")])
	app.dialogs.close_all()
	var size = app.screen.study.get_move_count()
	print(
		(
			"figure: a step in a tree of %d moves: %s"
			% [size, await time_each(50, func(_index): press("Right"))]
		)
	)
	press("Home")
	print(
		"figure: an edit in it: ",
		await time_each(30, func(_index): tap(board.get_legal_moves()[-1]))
	)


## The time from each frame to the next, with no sleep and no software rendering between them.
## In milliseconds: the time, how long this thread has run, and how long it has waited for a core.
func thread_times():
	var counts = FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	var nanoseconds = counts.split_floats(" ")
	return [Time.get_ticks_usec() / 1e3, nanoseconds[0] / 1e6, nanoseconds[1] / 1e6]


func frames_during(label, action):
	var stamps = [thread_times()]
	var stamp = func(): stamps.append(thread_times())
	get_tree().process_frame.connect(stamp)
	await action.call()
	get_tree().process_frame.disconnect(stamp)
	var steps = []
	for frame in range(1, stamps.size()):
		steps.append(range(3).map(func(it): return stamps[frame][it] - stamps[frame - 1][it]))
		steps[-1].append(frame)
	print("figure: frames while %s: %s" % [label, spread(steps.map(func(it): return it[0]))])
	steps.sort_custom(func(a, b): return a[0] > b[0])
	for step in steps.slice(0, 2):
		print("figure:   %.1f ms, with %.1f running and %.1f waiting for a core: frame %d" % step)


func test_a_large_library():
	var folder = OS.get_environment("XIANGQI_LIBRARY")
	if not folder:
		print("figure: a large library: skipped, XIANGQI_LIBRARY is not set")
		checks += 1
		return
	# A screen's first visit loads its scene, which has nothing to do with the library's size.
	await go_to("Study > Analysis board > Explore")
	await go_to("Library")
	var before = resident_megabytes()
	app.free()
	app = null
	_empty("user://")
	var home = DirAccess.open("user://")
	home.create_link(folder, "library")
	await launch()
	await go_to("Study > Analysis board > Explore")
	OS.low_processor_usage_mode_sleep_usec = 1
	RenderingServer.render_loop_enabled = false
	await frames_during("the library opens", go_to.bind("Library"))
	var games = node("List").count
	await frames_during("%d games scroll" % games, scroll_at_random)
	await frames_during("a search is typed", search_by_letters)
	await go_to("Study > Analysis board")
	await frames_during("the explorer follows a game", explore_a_line)
	RenderingServer.render_loop_enabled = true
	print("figure: resident MB with no games and with these: ", [before, resident_megabytes()])
	app.free()
	app = null
	# Otherwise the next set-up would empty the folder that it leads to.
	home.remove("library")


func scroll_at_random():
	var list = node("List")
	for _page in 200:
		list.offset = randf() * list.count * list.row_height()
		await frames(2)


func search_by_letters():
	await tap_control(node("Search"))
	for letter in "胡荣华 上海 1982":
		type_text(letter)
		await records_settle()


func explore_a_line():
	await choose("My library")
	for _ply in 12:
		await records_settle()
		board.play_move(board.get_legal_moves()[0])
