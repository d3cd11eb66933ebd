extends Control
## A game between two devices. Run it twice: host in one, and type the code into the other.

@export var game: XiangqiNetworkGame
@export var code: LineEdit
@export var message: Label


func _on_host_pressed() -> void:
	var error := game.host()
	message.text = error if error else "Your code is %s." % game.get_code()


func _on_join_pressed() -> void:
	var error := game.join(code.text)
	message.text = error if error else "Connecting…"


func _on_game_changed() -> void:
	match game.state.get("phase"):
		Xiangqi.HOSTING:
			# A real game would ask its player first.
			if game.state.is_other:
				game.admit(true)
		Xiangqi.PLAYING:
			game.board.flipped = game.state.side == Xiangqi.BLACK
			message.text = "You play %s." % game.state.side
		Xiangqi.LOST:
			message.text = "Reconnecting…"
		Xiangqi.LEFT:
			message.text = "The other player has left."
		Xiangqi.FAILED:
			message.text = game.state.trouble
