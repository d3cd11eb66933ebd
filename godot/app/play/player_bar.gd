class_name PlayerBar
extends HBoxContainer
## One player's face, name, captures and clock.

@onready var clock: ClockFace = %Clock


func show_player(board: GameMain, side: String, player_name: String) -> void:
	(%Name as Label).text = player_name
	if board.get(side + "_player") == Xiangqi.COMPUTER:
		(%Face as Emblem).show_picture(Opponents.face(Opponents.on_board(board)))
	else:
		(%Face as Emblem).show_stone(board.board_theme, Words.general(side))
	var captures: StonePicture = %Captures
	captures.look = board.board_theme
	captures.letters = board.get_captures(side)
	captures.visible = captures.letters != ""
	clock.show_time(board, side)
