class_name Reactions
extends Timer
## The computer's face and its word on a capture, a check or the end. It tells nothing that the
## board does not show.

signal changed

const GLAD := "glad"
const HURT := "hurt"
const SECONDS := 2.5

## Empty while it has none.
var mood := ""
var remark := ""

var _board: GameMain
var _game: XiangqiGame


func _init(board: GameMain, game: XiangqiGame) -> void:
	_board = board
	_game = game
	one_shot = true
	timeout.connect(_react.bind("", ""))
	board.piece_captured.connect(_on_piece_captured)
	board.move_played.connect(_on_move_played.unbind(1))
	board.game_ended.connect(_on_game_ended.unbind(1))
	board.game_changed.connect(_on_game_changed)


func _on_piece_captured(_square: String, side: String, kind: String) -> void:
	if kind not in ["chariot", "cannon", "horse"] or _board.get_result():
		return
	if side == _game.get_own_side():
		_react(GLAD, tr("Got one!"))
	else:
		_react(HURT, tr("Oh no, my chariot!") if kind == "chariot" else tr("Ouch!"))


func _on_move_played() -> void:
	if not _board.is_check() or _board.get_result():
		return
	if _board.get_turn() == _game.get_own_side():
		_react(GLAD, tr("Check!"))
	else:
		_react(HURT, tr("Uh-oh…"))


## This reaction stays for as long as the result.
func _on_game_ended(result: String) -> void:
	if result.begins_with(_game.get_own_side()):
		_react(HURT, tr("Well played!"))
	else:
		_react(GLAD, tr("Good game!"))
	stop()


func _on_game_changed() -> void:
	if mood and is_stopped() and not _board.get_result():
		_react("", "")


func _react(new_mood: String, new_remark: String) -> void:
	mood = new_mood
	remark = new_remark
	if mood and is_inside_tree():
		start(SECONDS)
	changed.emit()
