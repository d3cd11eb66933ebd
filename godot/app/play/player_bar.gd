class_name PlayerBar
extends HBoxContainer
## One player's face, name, captures and clock.

## Null where the computer does not play.
var reactions: Reactions
## The face of a person who has chosen one.
var own_face: Texture2D

var _mood := ""

@onready var clock: ClockFace = %Clock


func show_player(board: GameMain, side: String, player_name: String) -> void:
	(%Name as Label).text = player_name
	if board.get(side + "_player") == Xiangqi.COMPUTER:
		_show_computer(Opponents.on_board(board))
	elif own_face:
		(%Face as Emblem).show_picture(own_face)
	else:
		(%Face as Emblem).show_stone(board.board_theme, Words.general(side))
	var captures: StonePicture = %Captures
	captures.look = board.board_theme
	captures.letters = board.get_captures(side)
	captures.visible = captures.letters != ""
	clock.show_time(board, side)


func _show_computer(level: int) -> void:
	var mood := reactions.mood if reactions else ""
	(%Face as Emblem).show_picture(Opponents.face(level, mood))
	if mood:
		var speaker := Opponents.own_name(level) if level < Opponents.FULL else tr("Qilin")
		(%Name as Label).text = tr("{name}: “{remark}”").format(
			{"name": speaker, "remark": reactions.remark}
		)
	if mood and mood != _mood:
		Motion.pop(%Face)
	_mood = mood
