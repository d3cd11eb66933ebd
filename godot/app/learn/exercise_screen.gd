class_name ExerciseScreen
extends ExerciseEntrance
## An ending against perfect play, a repertoire drill, or guessing the moves of a game.

enum Kind { ENDING, DRILL, GUESS }

const EMPTY_BOARD := "9/9/9/9/9/9/9/9/9/9 w"

var _kind := Kind.ENDING
## Empty unless an ending is on the board.
var _endings: Array[XiangqiEndingInfo] = []
var _index := 0


## Asks how to practise [param study].
static func choose(owner_app: App, study: XiangqiStudy) -> void:
	var menu := owner_app.dialogs.menu(Words.translate("Practise"))
	for kind: Kind in [Kind.DRILL, Kind.GUESS]:
		for side: String in Xiangqi.SIDES:
			var facts := {"side": Words.side(side)}
			var text := Words.translate("Drill this repertoire as {side}", facts)
			var made := XiangqiExercise.drill(study, side) if kind == Kind.DRILL else null
			if kind == Kind.GUESS:
				text = Words.translate("Guess {side}'s moves from here", facts)
				made = XiangqiExercise.guess(study, side)
			var start := func() -> void:
				(owner_app.to_exercise() as ExerciseScreen).open(made, kind)
			menu.add("retry" if kind == Kind.DRILL else "hint", text, start, made != null)


func shortcuts() -> Dictionary[StringName, Callable]:
	var keys := super()
	keys[&"next_exercise"] = _next
	return keys


func open(opened: XiangqiExercise, kind: Kind) -> void:
	_kind = kind
	_start(opened)


func open_drill(drill: XiangqiExercise) -> void:
	open(drill, Kind.DRILL)


func open_next_ending() -> void:
	_load(maxi(app.progress.count_endings().next, 0))


func _load(index: int) -> void:
	_index = index
	# Its table may take a while, and the last position would pass for the ending's.
	_board.edit_position(EMPTY_BOARD)
	open(XiangqiExercise.ending(index, app.storage.get_endgames_folder()), Kind.ENDING)


func _show_state() -> void:
	if not exercise:
		return
	var state := exercise.get_state()
	var titles := {Kind.DRILL: tr("Repertoire"), Kind.GUESS: tr("Guess the move")}
	_endings.assign(XiangqiExercise.list_endings() if _kind == Kind.ENDING else [])
	(%Title as Label).text = _endings[_index].title if _endings else titles[_kind]
	(%Count as Label).text = Words.share(state.score, state.total) if state.total else ""
	(%Solution as Control).hide()
	(%List as Control).visible = _kind == Kind.ENDING
	(%Restart as Control).visible = _kind != Kind.DRILL
	(%Hint as Button).disabled = state.is_over or state.is_preparing
	(%Analyse as Button).disabled = state.is_preparing
	if _endings:
		(%Overview as RowList).show_rows(_endings.size(), _describe, _index)
	else:
		_show_moves()
	_continue.text = tr("Next line") if _kind == Kind.DRILL else tr("Done")
	if _index + 1 < _endings.size():
		_continue.text = tr("Next ending") if state.is_over else tr("Skip")
	_continue.theme_type_variation = &"PrimaryButton" if state.is_over else &"SecondaryButton"
	_speak(state)


func _show_waiting() -> void:
	var state := exercise.get_state()
	if state.is_preparing:
		_speak(state)


func _show_moves() -> void:
	var names := _board.get_moves(app.preferences.notation())
	var skipped := int(_board.get_first_side() == Xiangqi.BLACK)
	var rows := ceili((names.size() + skipped) / 2.0)
	var describe := func(row: int) -> Dictionary:
		var pair := names.slice(maxi(2 * row - skipped, 0), 2 * row - skipped + 2)
		return {"title": "%d.  %s" % [row + 1, " – ".join(pair)]}
	(%Overview as RowList).show_rows(rows, describe, rows - 1)


func _speak(state: XiangqiExerciseState) -> void:
	var verdict := state.verdict
	var advice := _endings[_index].text if _endings else ""
	if state.is_preparing:
		_speech.say(tr("Getting ready…"), "%d%%" % (100 * state.readiness))
		_speech.show_icon("search")
	elif state.is_over:
		_speech.say(tr("Well done!"), _summary(state), Speech.Mood.GOOD)
	elif verdict in [Xiangqi.VERDICT_TASK, Xiangqi.VERDICT_UNJUDGED] or state.is_good and _endings:
		var idea := exercise.get_idea(_board)
		_prompt(_task(), idea if idea else advice)
	elif verdict == Xiangqi.VERDICT_RIGHT:
		_speech.say(tr("Good move. Keep going."), _task(), Speech.Mood.GOOD)
	elif verdict == Xiangqi.VERDICT_AS_GOOD:
		_speech.say(tr("Just as good"), _answer(), Speech.Mood.GOOD)
	else:
		_speech.say(tr("Not quite"), _fault(), Speech.Mood.BAD, advice)


func _task() -> String:
	if _endings:
		return tr("Hold the draw") if _endings[_index].is_defence else tr("Play and win")
	return tr("Play your move") if _kind == Kind.DRILL else tr("What was played here?")


func _fault() -> String:
	if _kind == Kind.DRILL:
		return tr("That move is not in your repertoire.")
	if _kind == Kind.GUESS:
		return _answer()
	if exercise.get_refutation():
		return exercise.get_refutation()
	if _endings[_index].is_defence:
		return tr("That move loses against the best play. Try another.")
	return tr("That move lets the win go. Try another.")


func _answer() -> String:
	var move := exercise.get_answer(app.preferences.notation())
	return tr("The game went {move}. What comes next?").format({"move": move})


func _summary(state: XiangqiExerciseState) -> String:
	var numbers := {"score": state.score, "total": state.total}
	if _kind == Kind.GUESS:
		return tr("Guesses as good as the game: {score} of {total}.").format(numbers)
	if _kind == Kind.DRILL:
		return tr("The line ends here. Moves you know: {score} of {total}.").format(numbers)
	var result := (
		tr("You held the draw.") if _endings[_index].is_defence else _board.get_status_text()
	)
	if app.storage.is_done(_endings[_index].id):
		return result
	return "%s %s" % [result, tr("Restart, and do it with no help to earn the tick.")]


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
		"is_whole": true,
		"detail": tr("Hold the draw") if ending.is_defence else tr("Play and win"),
		"badge": "✓" if app.storage.is_done(ending.id) else "",
		"ink": &"good",
	}
