class_name ExerciseScreen
extends ExerciseEntrance
## An ending against perfect play, a repertoire drill, or guessing the moves of a game.

enum Kind { ENDING, DRILL, GUESS }

var exercise: XiangqiExercise

var _kind := Kind.ENDING
## Empty unless an ending is on the board.
var _endings: Array[Dictionary] = []
var _index := 0

@onready var _board: GameMain = %Board
@onready var _speech: Speech = %Speech


## Asks how to practise [param study].
static func choose(owner_app: App, study: XiangqiStudy) -> void:
	var menu := owner_app.dialogs.menu(Words.translate("Practise"))
	for kind: Kind in [Kind.DRILL, Kind.GUESS]:
		for side: String in ["red", "black"]:
			var facts := {"side": Words.side(side)}
			var text := Words.translate("Drill this repertoire as {side}", facts)
			var made := XiangqiExercise.drill(study, side) if kind == Kind.DRILL else null
			if kind == Kind.GUESS:
				text = Words.translate("Guess {side}'s moves from here", facts)
				made = XiangqiExercise.guess(study, side)
			var start := func() -> void:
				(owner_app.to_exercise() as ExerciseScreen).open(made, kind)
			menu.add("retry" if kind == Kind.DRILL else "hint", text, start, made != null)


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	if exercise.advance(_board, app.storage):
		var feedback: String = exercise.get_state().feedback
		if feedback != "task":
			app.chimes.ring(feedback in ["right", "as-good"])
		app.check_storage_soon()
		_show_state()
	elif exercise.get_state().feedback == "preparing":
		_speak(exercise.get_state())
	set_process(exercise.is_busy(_board))
	if not is_processing() and not _endings:
		_show_moves()


func enter() -> void:
	Keys.focus(_board)


func refresh() -> void:
	app.preferences.dress(_board)
	if exercise:
		_show_state()


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"hint": _hint, &"restart": _restart, &"next_exercise": _next}


func open(opened: XiangqiExercise, kind: Kind) -> void:
	exercise = opened
	_kind = kind
	_endings.assign(XiangqiExercise.list_endings() if kind == Kind.ENDING else [])
	_board.flipped = exercise.get_state().side == "black"
	_restart()


func open_next_ending() -> void:
	_load(maxi(app.progress.first_open(XiangqiExercise.list_endings()), 0))


func _load(index: int) -> void:
	_index = index
	open(XiangqiExercise.ending(index, app.storage.get_endgames_folder()), Kind.ENDING)


func _restart() -> void:
	exercise.next_round()
	set_process(true)
	_show_state()
	Keys.focus(_board)


func _show_state() -> void:
	var state := exercise.get_state()
	var titles := {Kind.DRILL: tr("Repertoire"), Kind.GUESS: tr("Guess the move")}
	(%Title as Label).text = _endings[_index].title if _endings else titles[_kind]
	(%Count as Label).text = Words.share(state.score, state.total) if state.total else ""
	(%List as Control).visible = _kind == Kind.ENDING
	(%Restart as Control).visible = _kind != Kind.DRILL
	(%Hint as Button).disabled = state.finished or state.feedback == "preparing"
	if _endings:
		(%Overview as RowList).show_rows(_endings.size(), _describe, _index)
	else:
		_show_moves()
	var next: Button = %Continue
	next.text = tr("Next line") if _kind == Kind.DRILL else tr("Done")
	if _index + 1 < _endings.size():
		next.text = tr("Next") if state.finished else tr("Skip")
	next.theme_type_variation = &"PrimaryButton" if state.finished else &"SecondaryButton"
	_speak(state)
	if state.finished:
		Keys.focus(next)


func _show_moves() -> void:
	var names := _board.get_moves(app.preferences.notation())
	var skipped := int(_board.get_first_side() == "black")
	var rows := ceili((names.size() + skipped) / 2.0)
	var describe := func(row: int) -> Dictionary:
		var pair := names.slice(maxi(2 * row - skipped, 0), 2 * row - skipped + 2)
		return {"title": "%d.  %s" % [row + 1, " – ".join(pair)]}
	(%Overview as RowList).show_rows(rows, describe, rows - 1)


func _speak(state: Dictionary) -> void:
	if state.feedback == "preparing":
		_speech.say(tr("Getting ready…"), "%d%%" % (100 * state.readiness))
		_speech.show_icon("search")
	elif state.finished:
		_speech.say(tr("Well done!"), _summary(state), Speech.Mood.GOOD)
	elif state.feedback == "task" or state.feedback == "right" and _endings:
		_speech.say(_task(), _endings[_index].text if _endings else "")
		_speech.emblem.show_stone(_board.board_theme, Words.general(state.side))
	elif state.feedback == "right":
		_speech.say(tr("Good move. Keep going."), _task(), Speech.Mood.GOOD)
	elif state.feedback == "as-good":
		_speech.say(tr("Just as good"), _answer(), Speech.Mood.GOOD)
	else:
		_speech.say(tr("Not quite"), _fault(state.feedback), Speech.Mood.BAD)


func _task() -> String:
	if _endings:
		return tr("Hold the draw") if _endings[_index].is_defence else tr("Play and win")
	return tr("Play your move") if _kind == Kind.DRILL else tr("What was played here?")


func _fault(feedback: String) -> String:
	if feedback == "unrecorded":
		return tr("That move is not in your repertoire.")
	if feedback == "worse":
		return _answer()
	if _endings[_index].is_defence:
		return tr("That move loses against the best play. Try another.")
	return tr("That move lets the win go. Try another.")


func _answer() -> String:
	var move := exercise.get_answer(app.preferences.notation())
	return tr("The game went {move}. What comes next?").format({"move": move})


func _summary(state: Dictionary) -> String:
	if _kind == Kind.GUESS:
		return tr("Guesses as good as the game: {score} of {total}.").format(state)
	if _kind == Kind.DRILL:
		return tr("The line ends here. Moves you know: {score} of {total}.").format(state)
	var result := (
		tr("You held the draw.") if _endings[_index].is_defence else _board.get_status_text()
	)
	if app.progress.is_done(_endings[_index]):
		return result
	return "%s %s" % [result, tr("Restart, and do it with no help to earn the tick.")]


func _on_move_played(_iccs: String) -> void:
	set_process(true)


func _on_move_rejected(_iccs: String, reason: String) -> void:
	_speech.say("", reason, Speech.Mood.BAD)


func _hint() -> void:
	exercise.show_hint(_board, app.storage)


func _next() -> void:
	if _kind == Kind.DRILL:
		_restart()
	elif _index + 1 < _endings.size():
		_load(_index + 1)
	else:
		app.leave_screen()


func _analyse() -> void:
	PuzzleSource.new(app).analyse(_board)


func _show_list() -> void:
	ListDialog.open(app, tr("Endgames"), _endings.size(), _describe, _index, _load)


func _describe(row: int) -> Dictionary:
	var ending := _endings[row]
	return {
		"title": ending.title,
		"detail": tr("Hold the draw") if ending.is_defence else tr("Play and win"),
		"badge": "✓" if app.progress.is_done(ending) else "",
		"ink": &"good",
	}
