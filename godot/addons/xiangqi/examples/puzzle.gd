extends Control
## One of the built-in puzzles, with a hint and a way to the next.

const VERDICTS: Dictionary[String, String] = {
	Xiangqi.VERDICT_RIGHT: "Right. Go on.",
	Xiangqi.VERDICT_SOLVED: "Solved!",
	Xiangqi.VERDICT_WRONG: "Not that one. Try again.",
	Xiangqi.VERDICT_SLOW: "There is a quicker way.",
	Xiangqi.VERDICT_LOST: "That loses.",
}

## The puzzle's place in [method XiangqiPuzzle.list_built_in].
@export var number := 0
@export var board: GameMain
@export var message: Label

var _puzzle: XiangqiPuzzle


func _ready() -> void:
	_begin()


func _process(_delta: float) -> void:
	if _puzzle.is_judging(board):
		message.text = VERDICTS.get(_puzzle.advance(board), message.text)


func _begin() -> void:
	_puzzle = XiangqiPuzzle.built_in(posmod(number, XiangqiPuzzle.list_built_in().size()))
	_puzzle.begin(board)
	var info := _puzzle.get_info()
	board.flipped = info.side == Xiangqi.BLACK
	var tasks := {
		Xiangqi.GOAL_MATE: "mate in %d" % info.moves,
		Xiangqi.GOAL_GAIN: "win a piece",
		Xiangqi.GOAL_DEFEND: "stop the mate",
	}
	var task: String = tasks[info.goal]
	message.text = "%s to play and %s." % [info.side.capitalize(), task]


func _on_hint_pressed() -> void:
	_puzzle.show_hint(board)


func _on_next_pressed() -> void:
	number += 1
	_begin()
