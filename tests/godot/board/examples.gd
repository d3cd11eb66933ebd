extends "../support/board_suite.gd"
## The add-on's example scenes, played by touch.

var example


func open(scene):
	board.free()
	example = load("res://addons/xiangqi/examples/%s.tscn" % scene).instantiate()
	add_child(example)
	board = example.find_children("*", "GameMain")[0]
	await frames()


func push(label):
	var button = example.find_child(label)
	tap_at(in_window(button, button.size / 2))


func test_the_minigame_is_won_by_three_captures():
	await open("minigame")
	board.reply_time = 0
	tap("h2e2")
	await until(func(): return board.get_moves().size() == 2)
	push("Again")
	equal(board.get_fen(), START)
	board.black_player = "person"
	var horse = stone_on("h9")
	tap("h2h9")
	contains(example.score.text, "You have 1, the computer 0.")
	await until(func(): return horse.rotation > 0 or not horse.visible)
	check(horse.visible, "the example's own animation did not run")
	board.undo()
	await slides_end()
	equal(horse.rotation, 0)
	check_drawing()
	tap("h2h9 a6a5 b2b9 a5a4 a3a4")
	equal(example.score.text, "You won!")


func test_the_viewer_steps_to_the_mate():
	await open("viewer")
	equal([example.moves.item_count, example.moves.get_item_text(0)], [25, "1. 炮二平五"])
	push("Back")
	equal(board.get_fen(), START)
	tap_at(in_window(example.moves, example.moves.get_item_rect(1).get_center()))
	equal(board.get_last_move(), "h7e7")
	for _step in 30:
		push("Forward")
	equal(
		[board.get_result_reason(), Array(example.moves.get_selected_items())], ["checkmate", [24]]
	)


func test_the_puzzle_takes_back_a_wrong_move_and_is_solved_with_hints():
	await open("puzzle")
	var start = board.get_fen()
	push("Hint")
	var piece = board.get_highlights()[0]
	tap(Array(board.get_legal_moves()).filter(func(it): return it.left(2) != piece)[0])
	await until(func(): return board.get_fen() == start)
	contains([example.VERDICTS.wrong, example.VERDICTS.slow], example.message.text)
	push("Hint")
	push("Hint")
	tap(board.get_arrows()[0])
	await until(func(): return example.message.text == "Solved!")
	push("Next")
	equal(board.get_fen(), XiangqiPuzzle.list_built_in()[1].fen)


func test_a_script_takes_a_pupil_through_a_lesson():
	var lesson = XiangqiLesson.built_in(0)
	board.move_played.connect(func(_iccs): lesson.advance(board))
	lesson.begin(board)
	check(lesson.next_step(board), "the first step is only read")
	tap("a0a1")
	equal([lesson.get_state().remark, lesson.get_state().busy], ["missed", true])
	await until(
		func():
			lesson.advance(board)
			return not lesson.get_state().busy
	)
	lesson.show_hint(board)
	tap(board.get_arrows()[0])
	check(lesson.get_state().finished and not lesson.next_step(board))
	contains(lesson.get_state().text, "the most popular opening move")


func test_two_network_examples_play_each_other():
	await open("network")
	var host = example
	push("Host")
	host.hide()
	example = load(host.scene_file_path).instantiate()
	add_child(example)
	board = example.game.board
	await frames()
	example.code.text = host.game.get_code()
	push("Join")
	await until(func(): return example.message.text == "You play black.")
	host.game.board.play_move("h2e2")
	await until(func(): return board.get_last_move() == "h2e2")
	tap("h9g7")
	await until(func(): return host.game.board.get_last_move() == "h9g7")
