class_name PuzzlesScreen
extends PuzzlesEntrance
## One puzzle at a time, from any [PuzzleSource].

var puzzle: XiangqiPuzzle

var _source: PuzzleSource
## Why there is no puzzle.
var _trouble := ""
var _verdict := ""

@onready var _board: GameMain = %Board
@onready var _speech: Speech = %Speech


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	var verdict := puzzle.advance(_board) if puzzle else ""
	set_process(puzzle != null and puzzle.is_judging(_board))
	if verdict:
		_apply(verdict)


func enter() -> void:
	Keys.focus(_board)


func refresh() -> void:
	app.preferences.dress(_board)
	if _source:
		_show_state()


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"hint": _hint, &"restart": _restart, &"next_exercise": _next}


func open(source: PuzzleSource, row := 0) -> void:
	if _source:
		_source.fetched.disconnect(_begin)
	_source = source
	_source.fetched.connect(_begin)
	_load(row)


func open_next(motif := "") -> void:
	var source := ThemedPuzzles.new(app)
	open(source, maxi(source.row_of(motif), 0))


func open_daily() -> void:
	open(ThemedPuzzles.new(app, true))


func open_due() -> void:
	var due := app.progress.journal.due_puzzles()
	if due:
		open(ListedPuzzles.new(app, due, false))
	else:
		open_next()


func _load(row: int) -> void:
	_begin(null, "")
	_source.go_to(row)


func _begin(next: XiangqiPuzzle, trouble: String) -> void:
	puzzle = next
	_trouble = trouble
	_restart()


func _restart() -> void:
	_verdict = ""
	_board.interactive = puzzle != null
	if puzzle:
		_board.flipped = puzzle.get_info().side == "black"
		puzzle.begin(_board)
	_show_state()
	Keys.focus(_board)


func _show_state() -> void:
	var info := puzzle.get_info() if puzzle else {"grade": 0}
	(%Title as Label).text = _source.title()
	(%Count as Label).text = Words.stars(info.grade)
	var is_last := not _source.has_next()
	var next: Button = %Continue
	next.text = tr("Done") if is_last else tr("Next puzzle") if _verdict == "solved" else tr("Skip")
	next.theme_type_variation = &"PrimaryButton" if _verdict == "solved" else &"SecondaryButton"
	(%Overview as RowList).show_rows(_source.count(), _source.describe, _source.row)
	(%Hint as Button).disabled = _verdict in ["solved", "lost"] or not puzzle
	if puzzle:
		_speak(info)
	else:
		_speech.say("" if _trouble else tr("Opening…"), _trouble)
		_speech.show_icon("puzzle")


func _speak(info: Dictionary) -> void:
	var task := Words.task(info.merged({"moves": puzzle.get_moves_left()}, true))
	match _verdict:
		"wrong":
			var refutation := puzzle.get_refutation()
			var why := refutation if refutation else task
			_speech.say(tr("That is not it"), why, Speech.Mood.BAD, task if refutation else "")
		"slow":
			_speech.say(
				tr("Too slow"), tr("That wins too, but there is a faster mate."), Speech.Mood.BAD
			)
		"unjudged":
			_speech.say(tr("That move could not be checked"), tr("Please make it again."))
		"right":
			_speech.say(tr("Good move. Keep going."), task, Speech.Mood.GOOD)
		"lost":
			_speech.say(tr("The defence has held"), tr("Restart to try again."), Speech.Mood.BAD)
		"solved":
			var solves := {
				"clean": tr("Solved!"),
				"hinted": tr("Solved with a hint"),
				"failed": tr("Solved after a slip"),
			}
			var facts := puzzle.get_themes()
			if _source is ThemedPuzzles:
				facts.append(_source.background())
			var gain := tr("Whatever the reply, you come out ahead.") if info.goal == "gain" else ""
			var detail := " · ".join(facts) if facts else gain
			_speech.say(solves[puzzle.get_solve()], detail, Speech.Mood.GOOD)
		_:
			_speech.say(task, _source.background())
			_speech.emblem.show_stone(_board.board_theme, Words.general(info.side))


func _on_move_played(_iccs: String) -> void:
	if puzzle.is_judging(_board):
		_speech.say(tr("Let us see…"))
		_speech.show_icon("search")
	set_process(true)


func _on_move_rejected(_iccs: String, reason: String) -> void:
	_speech.say("", reason, Speech.Mood.BAD)


func _apply(verdict: String) -> void:
	_verdict = verdict
	app.chimes.ring(verdict in ["right", "solved"])
	app.progress.journal.record(puzzle)
	app.check_storage_soon()
	_show_state()
	if verdict == "solved":
		Keys.focus(%Continue)


func _hint() -> void:
	if puzzle:
		puzzle.show_hint(_board)


func _next() -> void:
	if _source.has_next():
		_begin(null, "")
		_source.go_on()
	else:
		app.leave_screen()


func _analyse() -> void:
	_source.analyse(_board)


func _show_list() -> void:
	ListDialog.open(app, _source.heading(), _source.count(), _source.describe, _source.row, _load)
