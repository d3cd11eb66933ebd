extends SceneTree
## Runs the example script named after "--", and makes a move on each board that it shows.
## A side that is not a person's must then answer.

const PATIENCE_MSEC = 60_000
const SETTLING_FRAMES = 10


func _initialize():
	var script = load(OS.get_cmdline_user_args()[0])
	if not script or not script.can_instantiate():
		quit(1)
		return
	var example = script.new()
	root.add_child(example)
	await _settle()
	var boards = example.find_children("*", "GameMain", true, false)
	for board in boards + ([example] if example is GameMain else []):
		await _play_on(board)
	await _settle()
	example.free()
	print("example ran")
	quit()


func _settle():
	for _frame in SETTLING_FRAMES:
		await process_frame


func _play_on(board):
	if board.get_legal_moves().is_empty() or not _is_a_persons_turn(board):
		return
	board.play_move(board.get_legal_moves()[0])
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	while not _is_a_persons_turn(board) and not board.get_legal_moves().is_empty():
		if Time.get_ticks_msec() > deadline:
			push_error("The other side never moved.")
			return
		await process_frame


func _is_a_persons_turn(board):
	var player = board.red_player if board.get_turn() == "red" else board.black_player
	return player == "person"
