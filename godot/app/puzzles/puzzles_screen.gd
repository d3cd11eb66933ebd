class_name PuzzlesScreen
extends Screen
## Puzzles: the built-in ones, the library's compositions, or the mistakes of a reviewed game.

enum Source { BUILT_IN, LIBRARY, RETRIES }

var puzzle: XiangqiPuzzle

var _source := Source.BUILT_IN
var _retries: Array[XiangqiPuzzle] = []
var _index := 0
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
	_show_state()


func shortcuts() -> Dictionary[String, Callable]:
	return {"H": _hint, "R": _restart, "N": _next}


func open_built_in(index: int) -> void:
	_source = Source.BUILT_IN
	_load(index)


func open_next() -> void:
	open_built_in(maxi(app.progress.first_open(app.progress.puzzles), 0))


func open_row(row: int) -> void:
	_source = Source.LIBRARY
	_load(row)


func open_retries(retries: Array[XiangqiPuzzle]) -> void:
	_source = Source.RETRIES
	_retries = retries
	_load(0)


func _count() -> int:
	if _source == Source.LIBRARY:
		return app.records.library.get_row_count()
	return _retries.size() if _source == Source.RETRIES else app.progress.puzzles.size()


func _load(index: int) -> void:
	_index = index
	match _source:
		Source.BUILT_IN:
			_begin(XiangqiPuzzle.built_in(index))
		Source.RETRIES:
			_begin(_retries[index])
		Source.LIBRARY:
			_begin(null)
			app.records.read(index, _begin_composition)


func _begin_composition(study: XiangqiStudy) -> void:
	if _source == Source.LIBRARY:
		_begin(XiangqiPuzzle.from_study(study))
		if not puzzle:
			_board.show_study(study)
			_speech.say("", tr("This position cannot be played."), Speech.Mood.BAD)


func _begin(next: XiangqiPuzzle) -> void:
	puzzle = next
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
	var title := (
		tr("Mistake {number} of {count}")
		if _source == Source.RETRIES
		else tr("Puzzle {number} of {count}")
	)
	(%Title as Label).text = title.format({"number": _index + 1, "count": _count()})
	(%Count as Label).text = Words.stars(info.grade)
	var is_last := _index + 1 >= _count()
	var next: Button = %Continue
	next.text = tr("Done") if is_last else tr("Next puzzle") if _verdict == "solved" else tr("Skip")
	next.theme_type_variation = &"PrimaryButton" if _verdict == "solved" else &"SecondaryButton"
	(%Overview as RowList).show_rows(_count(), _describe, _index)
	(%Hint as Button).disabled = _verdict in ["solved", "lost"] or not puzzle
	if puzzle:
		_speak(info)
	else:
		_speech.say(tr("Opening…"))
		_speech.show_icon("puzzle")


func _speak(info: Dictionary) -> void:
	var task := Words.task(info)
	match _verdict:
		"wrong":
			_speech.say(tr("That is not it"), task, Speech.Mood.BAD)
		"slow":
			_speech.say(
				tr("Too slow"), tr("That wins too, but there is a faster mate."), Speech.Mood.BAD
			)
		"right":
			_speech.say(tr("Good move. Keep going."), task, Speech.Mood.GOOD)
		"lost":
			_speech.say(tr("The defence has held"), tr("Restart to try again."), Speech.Mood.BAD)
		"solved":
			var gain := tr("Whatever the reply, you come out ahead.") if info.goal == "gain" else ""
			_speech.say(tr("Solved!"), gain, Speech.Mood.GOOD, _board.get_mate().get("text", ""))
		_:
			_speech.say(task, _background())
			_speech.emblem.show_stone(_board.board_theme, Words.general(info.side))


func _background() -> String:
	if _source == Source.LIBRARY:
		return Words.one_line(app.records.library.get_row(_index).get("event", "")).left(80)
	var played := puzzle.get_played(app.preferences.notation())
	return tr("The move played was {move}.").format({"move": played}) if played else ""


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
	if verdict == "solved" and puzzle.get_info().id:
		app.storage.mark_done(puzzle.get_info().id)
		app.check_storage_soon()
	_show_state()
	if verdict == "solved":
		Keys.focus(%Continue)


func _hint() -> void:
	if puzzle:
		puzzle.show_hint(_board)


func _next() -> void:
	if _index + 1 < _count():
		_load(_index + 1)
	else:
		app.leave_screen()


func _analyse() -> void:
	if _source == Source.RETRIES:
		app.to_analysis().show_reviewed(_board.get_viewed_ply())
		return
	var study := XiangqiStudy.from_board(_board, {})
	study.go_to(_board.get_viewed_ply())
	app.to_analysis().open(study, _board.flipped)


func _show_list() -> void:
	var headings := [tr("Puzzles"), tr("Library"), tr("Retry my mistakes")]
	ListDialog.open(app, headings[_source], _count(), _describe, _index, _load)


func _describe(row: int) -> Dictionary:
	var described := {"title": tr("Puzzle {number}").format({"number": row + 1}), "ink": &"good"}
	if _source == Source.LIBRARY:
		var game := app.records.library.get_row(row)
		described.detail = game.get("event", "")
		described.badge = "✓" if game and app.storage.is_done(game.puzzle_id) else ""
	else:
		var info := (
			app.progress.puzzles[row] if _source == Source.BUILT_IN else _retries[row].get_info()
		)
		described.title += "  " + "★".repeat(info.grade)
		described.detail = Words.task(info)
		described.badge = "✓" if app.progress.is_done(info) else ""
	return described
