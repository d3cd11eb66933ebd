extends Node
## Loaded into an exported game, says where on the screen its board and its buttons are, and what
## has been played.

const STILL_FRAMES := 10

var _report := ""
var _frames_still := 0


func _process(_delta: float) -> void:
	var report := _describe(find_board())
	_frames_still = _frames_still + 1 if report == _report else 0
	_report = report
	if _frames_still == STILL_FRAMES:
		print(report)


## The board that takes input, if one is shown.
func find_board() -> GameMain:
	for board: GameMain in get_tree().root.find_children("*", "GameMain", true, false):
		if board.is_visible_in_tree() and board.interactive:
			return board
	return null


func _describe(board: GameMain) -> String:
	var buttons := {}
	for button: Button in get_tree().root.find_children("*", "Button", true, false):
		if button.is_visible_in_tree():
			var label := button.text if button.text else button.accessibility_name
			buttons[label] = _place(button, button.size / 2)
	var report := "buttons %s\n" % JSON.stringify(buttons)
	if not board:
		return report + "moves none"
	var corners := _place(board, board.get_square_position("a0"))
	corners += _place(board, board.get_square_position("i9"))
	return report + "corners %d %d %d %d\n" % corners + "moves [%s]" % " ".join(board.get_moves())


func _place(control: Control, point: Vector2) -> Array:
	var to_window := get_window().get_final_transform() * control.get_global_transform_with_canvas()
	var at := Vector2i(to_window * point) + get_window().position
	return [at.x, at.y]
