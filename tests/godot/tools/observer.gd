extends Node
## Loaded into an exported game, says where on the screen the corners of its board are.

const STILL_FRAMES := 10

var _corners := ""
var _frames_still := 0


func _process(_delta: float) -> void:
	var board := find_board()
	var corners := "%s %s" % [_place(board, "a0"), _place(board, "i9")] if board else ""
	_frames_still = _frames_still + 1 if corners == _corners else 0
	_corners = corners
	if board and _frames_still == STILL_FRAMES:
		print("corners ", corners)


## The board that takes input, if one is shown.
func find_board() -> GameMain:
	for board: GameMain in get_tree().root.find_children("*", "GameMain", true, false):
		if board.is_visible_in_tree() and board.interactive:
			return board
	return null


func _place(board: GameMain, square: String) -> String:
	var to_window := get_window().get_final_transform() * board.get_global_transform_with_canvas()
	var at := Vector2i(to_window * board.get_square_position(square)) + get_window().position
	return "%d %d" % [at.x, at.y]
