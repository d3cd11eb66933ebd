extends "../support/board_suite.gd"
## The board as a script uses it.


func follows_frames():
	return get_tree().process_frame.is_connected(Callable(board, "_board_frame"))


func test_a_bad_fen_leaves_the_board_as_it_was():
	tap("h2e2 h9")
	var before = board.get_fen()
	check(not board.load_fen("4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1"))
	equal(board.get_last_error(), "Red's elephant cannot stand on d0.")
	for text in ["", "foobar", "将".repeat(5000), START + " x"]:
		check(not board.load_fen(text) and not board.play_move(text) and board.get_last_error())
	equal([board.get_fen(), board.get_selected_square()], [before, "h9"])
	check(not board.get_square_position("z9").is_finite())


func test_undo_redo_and_new_game():
	board.start_fen = "3k5/9/9/9/9/9/9/9/R8/4K4 r"
	tap("a1a8")
	check(board.undo() and not board.undo())
	equal(board.get_result(), "")
	check(board.redo() and not board.redo())
	equal(ended.size(), 2)
	board.new_game()
	equal(board.get_fen(), "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1")
	await slides_end()
	check_drawing()


func test_adjudicating_a_repetition_ends_the_game():
	board.adjudicate = false
	tap("h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9")
	equal(ended, [])
	board.adjudicate = true
	equal(ended, ["draw repetition"])


func test_a_scripted_side_is_asked_once_and_cannot_be_touched():
	var asked = []
	board.black_player = "script"
	board.move_requested.connect(func(side): asked.append(side))
	tap("h2e2")
	await frames(5)
	board.clock_increment = 5
	board.level = 4
	board.adjudicate = false
	await frames(5)
	tap("h9g7")
	equal([asked, played, follows_frames()], [["black"], ["h2e2"], false])
	check(board.play_move("h9g7"))


func test_undo_against_the_computer_returns_to_ones_own_turn():
	board.black_player = "computer"
	board.reply_time = 0
	tap("h2e2")
	await until(func(): return played.size() == 2)
	check(not follows_frames(), "an idle board does no work")
	board.undo()
	equal(board.get_fen(), START)
	board.redo()
	equal(Array(board.get_moves()), played)


func test_a_thinking_computer_can_be_interrupted_in_every_way():
	board.black_player = "computer"
	board.level = 12
	for interrupt in [board.undo, board.new_game, board.resign.bind("red")]:
		board.new_game()
		tap("h2e2")
		await frames(3)
		check(board.is_thinking())
		interrupt.call()
		var fen = board.get_fen()
		await seconds(0.8)
		equal([board.get_fen(), board.is_thinking()], [fen, false])
	board.new_game()
	tap("h2e2")
	await frames(3)
	board.free()


func test_the_computer_plays_the_capture_rules_to_the_end():
	board.rule_set = "capture"
	board.load_fen("3k5/9/9/9/9/9/9/9/R8/4K4 w")
	board.red_player = "computer"
	board.black_player = "computer"
	board.level = 6
	board.reply_time = 0
	await until(func(): return ended)
	equal(ended, ["red-wins general-captured"])


func test_the_clock_adds_pauses_and_falls():
	board.clock_base = 1
	board.clock_increment = 30
	await seconds(0.1)
	tap("h2e2")
	equal([board.get_time_left("red"), board.get_running_clock()], [31.0, "black"])
	board.paused = true
	var left = board.get_time_left("black")
	await seconds(1.1)
	equal([board.get_time_left("black"), ended], [left, []])
	board.paused = false
	await until(func(): return ended)
	equal([ended, board.get_time_left("black")], [["red-wins timeout"], 0.0])


func test_suspending_stops_search_and_clocks():
	board.clock_base = 600
	board.black_player = "computer"
	tap("h2e2")
	get_window().propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
	equal([board.get_running_clock(), board.is_thinking(), follows_frames()], ["", false, false])
	get_window().propagate_notification(NOTIFICATION_APPLICATION_RESUMED)
	await until(func(): return played.size() == 2)


func test_an_outside_engine_plays():
	board.engine_path = OS.get_environment("XIANGQI_PEER")
	board.black_player = "engine"
	tap("h2e2")
	await until(func(): return played.size() == 2)
	equal(board.black_player, "engine")


func test_the_computer_takes_a_failed_engines_place():
	var failures_seen = []
	board.engine_failed.connect(func(message): failures_seen.append(message))
	board.engine_path = "user://no-such-engine"
	board.black_player = "engine"
	tap("h2e2")
	await until(func(): return played.size() == 2)
	equal(board.black_player, "computer")
	contains(failures_seen[0], "no-such-engine")


func test_an_engine_that_dies_between_moves_does_not_take_the_game_with_it():
	var path = ProjectSettings.globalize_path("user://engine.sh")
	var wrapper = '#!/bin/sh\necho $$ > "$0.pid"\nexec "$XIANGQI_PEER"\n'
	FileAccess.open(path, FileAccess.WRITE).store_string(wrapper)
	FileAccess.set_unix_permissions(
		path, FileAccess.UNIX_READ_OWNER | FileAccess.UNIX_EXECUTE_OWNER
	)
	board.engine_path = path
	board.black_player = "engine"
	tap("h2e2")
	await until(func(): return played.size() == 2)
	var engine = FileAccess.get_file_as_string(path + ".pid").to_int()
	equal(engine > 0, true)
	# Process 0 would be the whole group, the test runner included.
	if engine > 0:
		OS.kill(engine)
	tap(board.get_legal_moves()[0])
	await until(func(): return played.size() == 4)
	equal([board.black_player, board.level], ["computer", 12])


func test_face_to_face_turns_the_far_sides_stones():
	board.face_to_face = true
	equal(
		[stone_on("e9").flip_v, stone_on("e9").flip_h, stone_on("e0").flip_v], [true, true, false]
	)
	board.flipped = true
	equal([stone_on("e9").flip_v, stone_on("e0").flip_v], [false, true])


func test_themes_and_copies_keep_the_drawing_right():
	board.board_theme = null
	tap("h2e2")
	await slides_end()
	board.board_theme = load("res://addons/xiangqi/themes/pictures.tres")
	check_drawing()
	board = board.duplicate()
	add_child(board)
	equal(board.find_children("*", "Stone", true, false).size(), 32)
	check_drawing()


func test_the_manuals_boards_can_be_played_on():
	var manual = FileAccess.get_file_as_string(
		OS.get_environment("XIANGQI_REPOSITORY") + "/docs/plugin.md"
	)
	board.free()
	var boards = manual.get_slice("## GameMain", 0)
	var blocks = boards.split("```gdscript\n").slice(1)
	equal(blocks.size(), 4)
	for block in blocks:
		var script = GDScript.new()
		script.source_code = block.get_slice("```", 0)
		equal(script.reload(), OK)
		var example = script.new()
		example.size = Vector2(600, 700)
		add_child(example)
		await frames()
		board = example.get_child(0)
		tap("h2e2")
		await until(
			func(): return board.get_moves().size() == (1 if board.black_player == "person" else 2)
		)
		example.free()
