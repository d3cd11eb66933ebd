extends "../support/suite.gd"
## Background work as a script meets it, and the settings as properties.

const LONG_GAME = "1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 c6c5 4. h0h6 b9c7 5. b0c2 g6g5"


func board_after(moves):
	var board = GameMain.new()
	add_child(board)
	for move in moves.split(" ", false):
		board.play_move(move)
	return board


func test_a_task_that_nobody_keeps_can_be_awaited():
	var board = board_after("h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h7")
	var explanation = await XiangqiCoach.explain(board, Xiangqi.RED, "wxf").finished
	equal([explanation.played, explanation.lapse], ["h0h7", Xiangqi.BLUNDER])
	contains(explanation.text, "chariot")
	var advice = await XiangqiCoach.advise(board).finished
	equal(advice.best.right(2), "h7")


func test_a_task_can_be_polled_and_finishes_once():
	var task = XiangqiCoach.advise(board_after(""))
	var results = []
	task.finished.connect(results.append)
	while not task.poll():
		OS.delay_msec(1)
	await frames()
	equal(results, [task.get_result()])
	check(task.get_result().text != "" and task.error == "")


func test_work_that_cannot_begin_fails_after_it_is_awaited():
	var task = XiangqiCoach.explain(board_after(""), "", "wxf")
	var heard = []
	task.failed.connect(heard.append)
	check(await task.finished == null)
	equal([heard, task.error], [[task.error], "There is no move to look at."])


func test_an_abandoned_task_gives_null_and_is_freed():
	var task = XiangqiReview.start(XiangqiStudy.from_bytes(LONG_GAME.to_utf8_buffer()))
	var heard = []
	var wait = func(awaited): heard.append(await awaited.finished)
	wait.call(task)
	var id = task.get_instance_id()
	task.abandon()
	task = null
	await tasks_end()
	await frames()
	equal([heard, is_instance_id_valid(id)], [[null], false])


func test_a_setting_is_a_property_that_is_saved():
	var storage = XiangqiStorage.open("user://tasks")
	var settings = XiangqiSettings.open(storage)
	var heard = []
	settings.changed.connect(heard.append)
	settings.level = 7
	settings.engine_options = {"Hash": "8"}
	Engine.print_error_messages = false
	settings.level = 13
	Engine.print_error_messages = true
	check(await storage.wait_until_saved().finished)
	var later = XiangqiSettings.open(XiangqiStorage.open("user://tasks"))
	equal([later.level, later.engine_options, later.sound], [7, {"Hash": "8"}, true])
	equal(heard, ["level", "engine_options"])


func test_rows_far_down_a_list_arrive_in_the_background():
	var database = XiangqiStorage.open("user://rows").open_database()
	var game = func(number): return '[Red "r%d"]\n[Black "b%d"]\n1. h2e2 *\n' % [number, number]
	await database.import_text("Many", "\n".join(range(300).map(game))).finished
	var games = await database.find(XiangqiFilter.new(), "natural").finished
	equal([games.get_row(0).red, games.is_pending(250), games.is_pending(300)], ["r0", true, false])
	await until(func(): return games.get_row(250) != null)
	equal(games.get_row(250).red, "r250")
