class_name SlowGameScreen
extends SlowGameEntrance
## One turn of a game by link: the player answers the friend's move, and sends the link back.

var _game: XiangqiSlowGame

@onready var _board: GameMain = %Board
@onready var _speech: Speech = %Speech
@onready var _moves: MoveList = %Moves


func _ready() -> void:
	_moves.describe = _describe_move
	_moves.ply_chosen.connect(_board.view_ply)
	_board.move_played.connect(_keep_move.unbind(1))


func enter() -> void:
	Keys.focus(_board)


func refresh() -> void:
	app.preferences.dress(_board)
	_show_state()


func shortcuts() -> Dictionary[StringName, Callable]:
	var keys := _moves.step_keys()
	keys[&"undo"] = _take_back
	return keys


func open(game: XiangqiSlowGame) -> void:
	_game = game
	_board.flipped = game.get_own_side() == Xiangqi.BLACK
	game.show_on(_board)
	_show_state()


func _show_state() -> void:
	if not _game:
		return
	var own := _game.get_own_side()
	var is_unsent := _game.has_unsent_move(_board)
	var is_to_move := _board.get_turn() == own and not _board.get_result()
	var plies := _board.get_move_pieces().length()
	(%Undo as Button).disabled = not is_unsent
	(%Resign as Button).disabled = not is_to_move or plies == 0
	(%Send as Button).disabled = is_to_move
	_moves.look = _board.board_theme
	_moves.show_moves(plies, _board.get_viewed_ply(), _board.get_first_side() == Xiangqi.BLACK)

	if is_to_move or _board.get_result() or _board.get_viewed_ply() < plies:
		var note := _game.get_notice()
		if not note and not _board.get_selected_square():
			note = tr("Make your move, then send it to your friend as a link.")
		Commentary.tell(_speech, _board, own, note)
	elif is_unsent:
		_speech.say(tr("Send your move"), tr("Your friend opens the link, and sends one back."))
		_speech.show_icon("link")
	else:
		var advice := tr("When your friend's link arrives, open it or paste it here.")
		_speech.say(tr("Your friend's turn"), _game.get_notice() if _game.get_notice() else advice)
		_speech.show_icon("link")


func _describe_move(ply: int) -> Dictionary:
	var skipped := int(_board.get_first_side() == Xiangqi.BLACK)
	return {
		"name": _board.get_moves(app.preferences.notation())[ply - 1],
		"piece": _board.get_move_pieces()[ply - 1],
		"number": ceili((ply + skipped) / 2.0),
	}


func _keep_move() -> void:
	_game.keep_unsent_move(app.storage, _board)
	app.check_storage_soon()


func _take_back() -> void:
	_game.take_back(app.storage)
	_game.show_on(_board)


func _resign() -> void:
	var resign := _board.resign.bind(_game.get_own_side())
	app.dialogs.confirm(tr("Resign"), tr("Do you give up this game?"), tr("Resign"), resign)


func _paste() -> void:
	app.records.paste()


func _send() -> void:
	var link := _game.send(app.storage, _board)
	app.check_storage_soon()
	_show_state()
	LinkDialog.open(app, tr("Send your move"), link)
