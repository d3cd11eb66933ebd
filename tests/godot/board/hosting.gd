extends "../support/board_suite.gd"
## The board under what a host project may do to it: handlers, attached scripts, moved nodes.

const ATTACHED = """extends GameMain
var frames_seen = 0
func _ready():
	play_move("h2e2")
func _process(_delta):
	frames_seen += 1
func _gui_input(_event):
	pass
func _on_resized():
	pass
"""


func test_handlers_may_call_back_in():
	board.move_played.connect(func(move): return move == "h2e2" and board.play_move("h9g7"))
	board.game_ended.connect(func(_result, _reason): board.new_game())
	tap("h2e2")
	equal(played, ["h2e2", "h9g7"])
	board.resign("red")
	equal([ended, board.get_fen()], [["black-wins resignation"], START])


func test_every_listener_hears_the_moves_in_order():
	var heard_later = []
	board.move_played.connect(func(move): return move == "h2e2" and board.play_move("h9g7"))
	board.move_played.connect(func(move): heard_later.append(move))
	tap("h2e2")
	equal(heard_later, ["h2e2", "h9g7"])
	await slides_end()
	check_drawing()


func test_handlers_that_set_properties_do_not_loop():
	board.changed.connect(func(): board.flipped = board.get_turn() == "black")
	board.changed.connect(func(): board.set_highlights(["e4"]))
	board.stones_changed.connect(func(_animate): board.set_arrows(["a0a1"]))
	board.game_changed.connect(func(): board.level = 5)
	tap("h2e2")
	equal([board.flipped, board.level, Array(board.get_highlights())], [true, 5, ["e4"]])


func test_handlers_that_never_stop_playing_leave_frames_to_run():
	board.adjudicate = false
	var cycle = ["h0g2", "h9g7", "g2h0", "g7h9"]
	board.move_played.connect(func(_move): board.play_move(cycle[played.size() % 4]))
	tap(cycle[0])
	var at_once = played.size()
	await until(func(): return played.size() > at_once)


func test_an_attached_script_takes_nothing_away():
	var script = GDScript.new()
	script.source_code = ATTACHED
	equal(script.reload(), OK)
	board.free()
	board = load("res://addons/xiangqi/board.tscn").instantiate()
	board.set_script(script)
	board.black_player = "computer"
	board.reply_time = 0
	add_child(board)
	await until(func(): return board.get_moves().size() == 2)
	board.size = Vector2(300, 350)
	await slides_end()
	check_drawing()
	tap("e0")
	equal(board.get_selected_square(), "e0")
	var seen = board.frames_seen
	await frames(3)
	check(board.frames_seen > seen, "the script's own processing was stopped")


func test_a_freed_stone_is_made_again():
	stone_on("a0").free()
	board.flipped = true
	check_drawing()


func test_the_board_can_be_made_ready_again():
	remove_child(board)
	board.request_ready()
	add_child(board)
	tap("h2e2")
	equal(played, ["h2e2"])
	await slides_end()
	check_drawing()
