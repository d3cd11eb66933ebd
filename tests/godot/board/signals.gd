extends "../support/board_suite.gd"
## What a host game hears from the board, and how the board fits into it.


func listen(signal_name):
	var heard = []
	board.connect(signal_name, func(...arguments): heard.append(arguments))
	return heard


func landings():
	var heard = []
	board.stone_landed.connect(
		func(stone):
			equal(stone.position, board.get_square_position(stone.get_square()))
			heard.append(stone.get_square())
	)
	return heard


func settle():
	await slides_end()
	await frames()


func test_each_change_of_selection_is_heard_once():
	var heard = listen("selection_changed")
	tap("h2 b2 b2 h2e2")
	equal(heard, [["h2"], ["b2"], [""], ["h2"], [""]])


func test_a_capture_names_its_victim_even_if_a_listener_replies():
	var heard = listen("piece_captured")
	board.move_played.connect(func(move): return move == "h2h9" and board.play_move("i9h9"))
	tap("a3a4 a6a5 h2h9")
	board.undo()
	board.redo()
	equal(heard, [["h9", Xiangqi.BLACK, Xiangqi.HORSE], ["h9", Xiangqi.RED, Xiangqi.CANNON]])


func test_a_stone_lands_once_however_it_travels():
	var heard = landings()
	tap("h2h9")
	await frames()
	equal(heard, [])
	await settle()
	drag_at(point(board, "i9"), point(board, "h9"))
	await settle()
	board.slide_time = 0
	tap("a3a4")
	board.slide_time = 2
	tap("a6a5")
	board.flipped = true
	board.size = Vector2(400, 500)
	await settle()
	equal(heard, ["h9", "h9", "a4", "a5"])


func test_a_listener_may_reply_to_a_landing_or_free_the_board():
	board.slide_time = 0
	board.stone_landed.connect(func(stone): return stone.side == "red" and board.play_move("h9g7"))
	tap("h2e2")
	await settle()
	equal(played, ["h2e2", "h9g7"])
	check_drawing()
	tap("h0g2")
	board.free()
	await frames()


func test_play_move_reads_every_notation():
	for text in ["C2.5", "馬８進７", "马二进三", "I9-H9", "X1-2"]:
		check(board.play_move(text), text + ": " + board.get_last_error())
	equal(played, ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0"])
	var fen = board.get_fen()
	for text in ["", "hello", "车五进一", "a9a1", "炮".repeat(100_000)]:
		check(not board.play_move(text) and board.get_last_error(), text.left(9))
	equal([board.get_fen(), rejected.size()], [fen, 5])


func test_the_constants_are_the_boards_own_words():
	var constants = load("res://addons/xiangqi/scripts/xiangqi.gd").get_script_constant_map()
	for stone in board.get_stones():
		equal(
			[constants[stone.side.to_upper()], constants[stone.kind.to_upper()]],
			[stone.side, stone.kind]
		)
	for property in board.get_property_list():
		if property.name in ["red_player", "rule_set"]:
			for choice in property.hint_string.split(","):
				contains(constants.values(), choice.get_slice(":", 0))
	tap(MATE)
	board.new_game()
	board.resign(Xiangqi.RED)
	board.new_game()
	board.offer_draw()
	var results = [Xiangqi.RED_WINS, Xiangqi.BLACK_WINS, Xiangqi.DRAW]
	var reasons = [Xiangqi.CHECKMATE, Xiangqi.RESIGNATION, Xiangqi.AGREEMENT]
	equal(ended, range(3).map(func(index): return results[index] + " " + reasons[index]))


func test_the_board_can_be_played_in_a_centre_container():
	var centre = CenterContainer.new()
	centre.size = Vector2(800, 900)
	add_child(centre)
	board.reparent(centre)
	await frames()
	equal(board.size, Vector2(465, 535))
	tap("h2e2")
	equal(played, ["h2e2"])
	board.custom_minimum_size = Vector2(93, 107)
	await frames()
	equal(board.size, Vector2(93, 107))


func test_the_host_can_keep_its_keys():
	var script = GDScript.new()
	script.source_code = """extends Node
var keys = 0
func _unhandled_input(event):
	keys += int(event is InputEventKey and event.pressed)
"""
	script.reload()
	var host = script.new()
	add_child(host)
	board.keyboard = "off"
	tap("h2e2")
	press("Up Left Enter")
	equal([host.keys, board.get_cursor_square()], [3, ""])
	board.keyboard = "focused"
	press("Enter")
	equal([host.keys, board.get_cursor_square()], [4, ""])
	tap("h9g7")
	press("Up")
	check(host.keys == 4 and board.get_cursor_square())


func test_only_on_ios_does_losing_the_focus_stop_the_clock():
	board.clock_base = 60
	tap("h2e2")
	board.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	equal(board.get_running_clock(), "black")
	board.get_node("Sleep").needs_focus = true
	for step in [
		[NOTIFICATION_APPLICATION_FOCUS_OUT, ""],
		[NOTIFICATION_APPLICATION_PAUSED, ""],
		[NOTIFICATION_APPLICATION_RESUMED, ""],
		[NOTIFICATION_APPLICATION_FOCUS_IN, "black"]
	]:
		board.propagate_notification(step[0])
		equal(board.get_running_clock(), step[1])
