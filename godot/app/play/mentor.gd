class_name Mentor
extends Node
## The coach during a game: it holds the reply after a blunder, and gives a hint in three steps.

signal changed

## What is wrong with the last move, as [method XiangqiCoach.explain] has it; or empty.
var warning := {}
## The idea of the hint, for the card.
var note := ""

var _board: GameMain
var _advice := {}
var _is_ringed := false
var _is_weighing := false
var _waiter := Waiter.new(self)


func _init(parent: Node, board: GameMain) -> void:
	_board = board
	parent.add_child(self)


## Whether the opponent has to wait.
func is_holding() -> bool:
	return _is_weighing or not warning.is_empty()


## Looks at the move that the player of [param side] has just made.
func weigh(side: String, notation: String) -> void:
	_is_weighing = true
	_waiter.replace(XiangqiCoach.explain(_board, side, notation), _on_weighed)
	changed.emit()


func forget() -> void:
	_waiter.forget()
	_is_weighing = false
	warning = {}
	_advice = {}
	_is_ringed = false
	note = ""
	changed.emit()


## The idea, then the piece, then the move.
func hint() -> void:
	if not _advice:
		note = tr("Looking for a hint…")
		_waiter.replace(XiangqiCoach.advise(_board), _on_advised)
		changed.emit()
	else:
		_board.set_highlights([(_advice.move as String).left(2)])
		_board.set_arrows([_advice.move] if _is_ringed else [])
		note = tr("The arrow shows a good move.") if _is_ringed else tr("Move the ringed piece.")
		_is_ringed = true
		changed.emit()


func _on_weighed(explanation: Dictionary) -> void:
	_is_weighing = false
	if explanation.get("lapse") == "blunder":
		warning = explanation
	changed.emit()


func _on_advised(advice: Dictionary) -> void:
	_advice = {} if advice.has("error") else advice
	note = _advice.get("text", "")
	changed.emit()
