extends "../support/app_suite.gd"
## Resumes the saved game and plays on until it is killed, printing each state once it is saved.


func set_up():
	await resize(Vector2i(1100, 760))
	await launch()


func report():
	var clocks = [board.get_time_left("red"), board.get_time_left("black")]
	var state = "state\t%s\t%.2f\t%.2f" % [" ".join(board.get_moves()), clocks[0], clocks[1]]
	await app.storage.wait_until_saved().finished
	print(state)


func test_play():
	seed(int(OS.get_environment("XIANGQI_SEED")))
	if not app.game_under_way():
		var choices = {opponent = "person", friend_clock_minutes = 45, friend_clock_increment = 5}
		for setting in choices:
			app.settings.set(setting, choices[setting])
		app.to_play().start()
		await frames(3)
	board.adjudicate = false
	await report()
	while true:
		var moves = Array(board.get_legal_moves())
		# Quiet moves, so that the game outlasts the test.
		var quiet = moves.filter(func(it): return not board.get_piece_at(it.right(2)))
		if moves:
			tap((quiet if quiet else moves).pick_random())
			await report()
		await seconds(0.004)
