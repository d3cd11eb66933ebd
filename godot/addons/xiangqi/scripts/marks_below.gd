@tool
extends "board_canvas.gd"
## What shows beneath the stones: the last move, check, and a forbidden region.


func _ready() -> void:
	board.changed.connect(queue_redraw)


func _paint() -> void:
	var last := board.get_last_move()
	if last:
		circle(point(last.left(2)), 0.12, look.last_move_color)
		circle(point(last.left(2)), 0.24, look.last_move_color, 0.03)
		circle(point(last.substr(2, 2)), 0.54, look.last_move_color)
	if board.is_check():
		for step in 8:
			circle(
				point(board.get_general_square()),
				0.5 + step * 0.022,
				Color(look.alert_color, 0.3 - step * 0.03)
			)
	var shade := Color(look.alert_color, 0.28)
	match board.get_refusal().get("code"):
		"leaves-palace":
			draw_rect(
				box("d0", "f2") if board.get_turn() == Xiangqi.RED else box("d7", "f9"), shade
			)
		"crosses-river", "soldier-not-across":
			draw_rect(box("a4", "i5"), shade)
