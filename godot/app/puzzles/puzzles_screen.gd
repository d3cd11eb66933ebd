class_name PuzzlesScreen
extends PuzzlesEntrance
## One puzzle at a time, from any [PuzzleSource].

var puzzle: XiangqiPuzzle

var _source: PuzzleSource
## Why there is no puzzle.
var _trouble := ""


func shortcuts() -> Dictionary[StringName, Callable]:
	var keys := super()
	keys[&"next_exercise"] = _next
	return keys


func open(source: PuzzleSource, row := 0) -> void:
	if _source:
		_source.fetched.disconnect(_begin)
	_source = source
	_source.fetched.connect(_begin)
	_load(row)


func open_next(theme_id := "") -> void:
	var source := ThemedPuzzles.new(app)
	open(source, maxi(source.row_of(theme_id), 0))


func open_daily() -> void:
	open(ThemedPuzzles.new(app, true))


func open_due() -> void:
	var due := app.progress.due_puzzles()
	if due:
		open(ListedPuzzles.new(app, due, false))
	else:
		open_next()


func open_failed() -> void:
	open(ListedPuzzles.new(app, app.progress.failed_puzzles(), false))


func _load(row: int) -> void:
	_begin(null, "")
	_source.go_to(row)


func _begin(next: XiangqiPuzzle, trouble: String) -> void:
	puzzle = next
	_trouble = trouble
	_start(puzzle.exercise if puzzle else null)


func _show_state() -> void:
	if not _source:
		return
	var state := exercise.get_state() if exercise else null
	var is_solved := state != null and state.is_passed
	(%Title as Label).text = _source.title()
	(%Count as Label).text = Words.stars(puzzle.get_info().grade) if puzzle else ""
	_continue.text = tr("Done")
	if _source.has_next():
		_continue.text = tr("Next puzzle") if is_solved else tr("Skip")
	_continue.theme_type_variation = &"PrimaryButton" if is_solved else &"SecondaryButton"
	(%Overview as RowList).show_rows(_source.count(), _source.describe, _source.row)
	(%Hint as Button).disabled = state == null or state.is_over
	(%Solution as Button).disabled = state == null or state.is_over or state.total == 0
	if state:
		_speak(state)
	else:
		_speech.say("" if _trouble else tr("Opening…"), _trouble)
		_speech.show_icon("puzzle")


func _show_waiting() -> void:
	if exercise.get_state().is_judging:
		_speech.say(tr("Let us see…"))
		_speech.show_icon("search")


func _speak(state: XiangqiExerciseState) -> void:
	var task := Words.task(puzzle.get_info(), state.score)
	var hint := _hint_words()
	if hint:
		_prompt(task, hint)
		return
	match state.verdict:
		Xiangqi.VERDICT_WRONG:
			var refutation := exercise.get_refutation()
			var why := refutation if refutation else task
			_speech.say(tr("That is not it"), why, Speech.Mood.BAD, task if refutation else "")
		Xiangqi.VERDICT_SLOW:
			_speech.say(
				tr("Close!"), tr("That wins too, but there is a faster mate."), Speech.Mood.BAD
			)
		Xiangqi.VERDICT_UNJUDGED:
			_speech.say(tr("That move could not be checked"), tr("Please make it again."))
		# A composition lets any move pass that keeps the result, however poor it is.
		Xiangqi.VERDICT_RIGHT when (
			puzzle.get_info().goal in [Xiangqi.GOAL_WIN, Xiangqi.GOAL_OUTPLAY]
		):
			_prompt(tr("It can still be done"), task)
		Xiangqi.VERDICT_RIGHT:
			_speech.say(tr("Good move. Keep going."), task, Speech.Mood.GOOD)
		Xiangqi.VERDICT_LOST:
			_speech.say(tr("The defence has held"), tr("Restart to try again."), Speech.Mood.BAD)
		Xiangqi.VERDICT_SOLVED:
			_praise(state.solve)
		_:
			_prompt(task, _source.background())


func _hint_words() -> String:
	if _board.get_arrows():
		return tr("Follow the arrow.")
	return tr("Move the piece in the ring.") if _board.get_highlights() else ""


func _praise(solve: String) -> void:
	var headlines: Dictionary[String, String] = {
		Xiangqi.SOLVE_CLEAN: tr("Solved!"),
		Xiangqi.SOLVE_HINTED: tr("Solved with a hint"),
		Xiangqi.SOLVE_FAILED: tr("Solved in the end"),
	}
	var facts := puzzle.get_themes()
	if _source is ThemedPuzzles and _source.background():
		facts.append(_source.background())
	if facts.is_empty() and puzzle.get_info().goal == Xiangqi.GOAL_GAIN:
		facts.append(tr("Whatever the reply, you come out ahead."))
	_speech.say(headlines[solve], " · ".join(facts), Speech.Mood.GOOD)


func _next() -> void:
	if _source.has_next():
		_begin(null, "")
		_source.go_on()
	else:
		app.leave_screen()


func _show_solution() -> void:
	var solution := puzzle.reveal(_board)
	if solution:
		app.check_storage_soon()
		LineDialog.open_solution(app, solution, _board.flipped)


func _analyse() -> void:
	_source.analyse(_board)


func _show_list() -> void:
	ListDialog.open(app, _source.heading(), _source.count(), _source.describe, _source.row, _load)
