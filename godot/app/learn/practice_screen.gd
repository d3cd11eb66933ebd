@abstract class_name PracticeScreen
extends Screen
## Runs a [XiangqiExercise] on a board. The lesson, puzzle and exercise screens add their words.

## Null while there is none.
var exercise: XiangqiExercise

@onready var _board: GameMain = %Board
@onready var _speech: Speech = %Speech
@onready var _continue: Button = %Continue


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	_advance()


func enter() -> void:
	_focus()


func refresh() -> void:
	app.preferences.dress(_board)
	_show_state()


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"hint": _hint, &"restart": _restart}


## Fills in the screen. It is also called while there is no exercise.
@abstract func _show_state() -> void


## Called at each frame in which the exercise is busy and has no verdict to give.
func _show_waiting() -> void:
	pass


func _start(opened: XiangqiExercise) -> void:
	exercise = opened
	_board.interactive = exercise != null
	if exercise:
		exercise.record_in(app.storage)
		_board.flipped = exercise.get_state().side == Xiangqi.BLACK
	_restart()


func _restart() -> void:
	if exercise:
		exercise.begin(_board)
	set_process(exercise != null and exercise.is_busy(_board))
	_show_state()
	_focus()


## True if a try has just been judged.
func _advance() -> bool:
	var was_passed := exercise.get_state().is_passed
	var has_verdict := not exercise.advance(_board).is_empty()
	set_process(exercise.is_busy(_board))
	if has_verdict:
		app.chimes.ring(exercise.get_state().is_good)
		app.check_storage_soon()
	elif is_processing():
		_show_waiting()
		return false
	_show_state()
	if exercise.get_state().is_passed:
		_focus()
		if not was_passed:
			_celebrate()
	return has_verdict


## Speaks to the pupil, whose move it is, beside the general of that side.
func _prompt(headline: String, detail: String) -> void:
	_speech.say(headline, detail)
	_speech.emblem.show_stone(_board.board_theme, Words.general(exercise.get_state().side))


## Called once, as a round is passed.
func _celebrate() -> void:
	app.chimes.cheer()
	Motion.pop(_speech.emblem)


func _focus() -> void:
	if exercise and exercise.get_state().is_passed:
		Keys.focus(_continue)
	else:
		Keys.focus(_board)


func _hint() -> void:
	if exercise:
		exercise.show_hint(_board)
		_show_state()


func _on_move_played(_iccs: String) -> void:
	_advance()


func _on_move_rejected(_iccs: String, reason: String) -> void:
	if not _advance():
		_speech.say("", reason, Speech.Mood.BAD)
