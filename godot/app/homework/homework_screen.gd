class_name HomeworkScreen
extends HomeworkEntrance
## A teacher's problems, to solve with no hints and to hand in. Each try is saved at once.

var _homework: XiangqiHomework
var _puzzle: XiangqiPuzzle
var _row := 0
## The moves on the board, which takes a wrong one back together with its reply.
var _tried := PackedStringArray()

@onready var _board: GameMain = %Board
@onready var _speech: Speech = %Speech


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	var verdict := _puzzle.advance(_board)
	set_process(_puzzle.is_judging(_board))
	if verdict:
		_note(verdict)


func open(homework: XiangqiHomework) -> void:
	_homework = homework
	_save()
	_begin(maxi(_next_unsolved(-1), 0))


func enter() -> void:
	Keys.focus(_board)


func refresh() -> void:
	app.preferences.dress(_board)


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"restart": _restart, &"next_exercise": _go_on}


func _begin(row: int) -> void:
	_row = row
	_puzzle = _homework.get_puzzle(row)
	_puzzle.begin(_board)
	var info := _puzzle.get_info()
	_board.flipped = info.side == Xiangqi.BLACK
	var task := Words.task(info)
	if info.goal == Xiangqi.GOAL_GAIN:
		task = tr("{side} to play: find the best line").format({"side": Words.side(info.side)})
	_speech.say(task, _homework.get_problems()[row].title)
	_speech.emblem.show_stone(_board.board_theme, Words.general(info.side))
	_show_progress()


func _restart() -> void:
	_begin(_row)


func _on_move_played(_iccs: String) -> void:
	_tried = _board.get_moves()
	set_process(true)


func _note(verdict: String) -> void:
	match verdict:
		Xiangqi.VERDICT_SOLVED:
			_homework.note_solved(_row)
			var advice := tr("That was the last one. Now hand it in.")
			_speech.say(tr("Solved!"), advice if _next_unsolved(_row) < 0 else "", Speech.Mood.GOOD)
		Xiangqi.VERDICT_RIGHT:
			_speech.say(tr("Good move. Keep going."), "", Speech.Mood.GOOD)
		Xiangqi.VERDICT_LOST:
			_speech.say(tr("The defence has held"), tr("Restart to try again."), Speech.Mood.BAD)
		Xiangqi.VERDICT_UNJUDGED:
			_speech.say(tr("That move could not be checked"), tr("Please make it again."))
		Xiangqi.VERDICT_SLOW:
			_homework.note_wrong(_row, _tried)
			var why := tr("That wins too, but there is a faster mate.")
			_speech.say(tr("Close!"), why, Speech.Mood.BAD)
		_:
			_homework.note_wrong(_row, _tried)
			_speech.say(tr("That is not it"), "", Speech.Mood.BAD)
	if _speech.mood != Speech.Mood.PLAIN:
		app.chimes.ring(_speech.mood == Speech.Mood.GOOD)
	_save()
	_show_progress()


func _save() -> void:
	app.settings.homework = _homework.get_text()


func _show_progress() -> void:
	var problems := _homework.get_problems()
	(%Title as Label).text = (
		"%s · %s" % [_homework.get_title(), Words.share(_row + 1, problems.size())]
	)
	(%Problems as RowList).show_rows(problems.size(), _describe.bind(problems), _row)
	var is_finished := _next_unsolved(_row) < 0
	(%HandIn as Button).visible = not is_finished
	(%Next as Button).text = tr("Hand in") if is_finished else tr("Next puzzle")
	(%Next as Button).disabled = problems.size() == 1 and not is_finished


func _describe(row: int, problems: Array[XiangqiProblem]) -> Dictionary:
	return {
		"title": tr("Puzzle {number}").format({"number": row + 1}),
		"detail": problems[row].title,
		"badge": "✓" if problems[row].is_solved else "×" if problems[row].has_wrong_moves else "",
		"ink": &"good" if problems[row].is_solved else &"accent",
	}


## After the last problem the search starts again from the first. -1 if all are solved.
func _next_unsolved(after: int) -> int:
	var problems := _homework.get_problems()
	for step in problems.size():
		var row := (after + 1 + step) % problems.size()
		if not problems[row].is_solved:
			return row
	return -1


func _go_on() -> void:
	var next := _next_unsolved(_row)
	if next < 0:
		_hand_in()
	else:
		_begin(next)


func _hand_in() -> void:
	var left := _homework.get_problems().size() - _homework.get_solved()
	if left == 0:
		_ask_for_name()
		return
	var warning := Words.count(
		"{count} problem is not solved.", "{count} problems are not solved.", left
	)
	app.dialogs.confirm(_homework.get_title(), warning, tr("Hand in"), _ask_for_name)


func _ask_for_name() -> void:
	NameDialog.open(app, tr("Your name"), app.settings.player_name, _sign)


func _sign(pupil: String) -> void:
	HomeworkPost.send(_homework.sign(pupil), app)
