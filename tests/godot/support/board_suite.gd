extends "suite.gd"
## Tests of the plugin's board alone.

const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
const MATE = "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4"

var board
var played = []
var rejected = []
var ended = []


func set_up():
	await super.set_up()
	board = add_board()
	board.move_played.connect(func(move): played.append(move))
	board.move_rejected.connect(func(move, _reason): rejected.append(move))
	board.game_ended.connect(func(result, reason): ended.append(result + " " + reason))
	await frames()


func add_board():
	var made = load("res://addons/xiangqi/board.tscn").instantiate()
	add_child(made)
	return made


func tap(points):
	tap_on(board, points)


func selection_box():
	return board.get_node("SelectionBox")


func stone_on(square):
	return board.get_stones().filter(func(it): return it.get_square() == square and not it.captured)[0]


func slides_end():
	await until(func(): return get_tree().get_processed_tweens().is_empty())


## What is drawn, read off the sprites alone, must be the position.
func check_drawing():
	var drawn = {}
	for stone in board.get_stones().filter(func(it): return it.visible):
		var square = board.get_square_at(stone.position)
		check(stone.position.is_equal_approx(board.get_square_position(square)), "off " + square)
		check(not drawn.has(square), "two stones on " + square)
		drawn[square] = stone.texture
	for file in "abcdefghi":
		for rank in "0123456789":
			check(
				(
					drawn.get(file + rank)
					== board.board_theme.get_face(board.get_piece_at(file + rank))
				),
				file + rank
			)
