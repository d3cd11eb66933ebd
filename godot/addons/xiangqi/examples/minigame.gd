extends Control
## A race against the computer to take three pieces, with a theme and animations of its own.

const TARGET := 3

@export var board: GameMain
@export var score: Label


func _ready() -> void:
	_show_score()


func _on_piece_captured(_square: String, side: String, _kind: String) -> void:
	var taker := Xiangqi.RED if side == Xiangqi.BLACK else Xiangqi.BLACK
	if board.get_captures(taker).length() >= TARGET:
		board.resign(side)


func _show_score() -> void:
	var yours := board.get_captures(Xiangqi.RED).length()
	var theirs := board.get_captures(Xiangqi.BLACK).length()
	match board.get_result():
		Xiangqi.RED_WINS:
			score.text = "You won!"
		Xiangqi.BLACK_WINS:
			score.text = "The computer won."
		Xiangqi.DRAW:
			score.text = board.get_status_text()
		_:
			score.text = (
				"Take %d pieces first. You have %d, the computer %d." % [TARGET, yours, theirs]
			)
