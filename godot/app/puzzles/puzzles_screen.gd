extends Screen
## Puzzles: the built-in ones, the library's compositions, or the mistakes of a reviewed game.

enum Source { BUILT_IN, LIBRARY, RETRIES }

## Long enough to see one's move land before it is answered or taken back.
const PAUSE_MSEC := 550

var puzzle: XiangqiPuzzle

var _source := Source.BUILT_IN
var _built_in := XiangqiPuzzle.list_built_in()
var _retries: Array[XiangqiPuzzle] = []
var _index := 0
var _moved_at := 0
var _is_finished := false

@onready var _board: GameMain = %Board
@onready var _feedback: Label = %Feedback


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	if Time.get_ticks_msec() - _moved_at >= PAUSE_MSEC or _board.get_result():
		var ruling := puzzle.poll()
		if ruling:
			set_process(false)
			_apply(ruling.verdict, ruling.reply)


func enter(request: Dictionary) -> void:
	if request.has("retries"):
		_source = Source.RETRIES
		_retries = request.retries
		_load(0)
	elif request.has("row"):
		_source = Source.LIBRARY
		_load(request.row)
	elif not puzzle or _source != Source.BUILT_IN and not request.get("returning"):
		_source = Source.BUILT_IN
		_load(
			maxi(
				_built_in.find_custom(
					func(info: Dictionary) -> bool: return not app.storage.is_done(info.id)
				),
				0
			)
		)
	Keys.focus(_board)


func refresh() -> void:
	app.preferences.dress(_board)
	_show_task()


func shortcuts() -> Dictionary[String, Callable]:
	return {"H": _hint, "R": _restart, "N": _next}


func _count() -> int:
	return [_built_in.size(), app.records.library.get_row_count(), _retries.size()][_source]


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
			_say(tr("This position cannot be played."), &"Alert")


func _begin(next: XiangqiPuzzle) -> void:
	puzzle = next
	_restart()


func _restart() -> void:
	set_process(false)
	_is_finished = false
	_board.interactive = puzzle != null
	# A reviewed game may have gone on past a repetition.
	_board.adjudicate = _source != Source.RETRIES
	if puzzle:
		puzzle.restart()
		_board.flipped = puzzle.get_info().side == "black"
		_board.show_puzzle(puzzle)
	var played := puzzle.get_played(app.preferences.notation()) if puzzle else ""
	_say(tr("The move played was {move}.").format({"move": played}) if played else "")
	_show_task()


func _show_task() -> void:
	var place := {"number": _index + 1, "count": _count()}
	var title := (
		tr("Mistake {number} of {count}")
		if _source == Source.RETRIES
		else tr("Puzzle {number} of {count}")
	)
	var info := puzzle.get_info() if puzzle else {"grade": 0, "id": ""}
	(%Title as Label).text = title.format(place) + "  " + "★".repeat(info.grade)
	if _source == Source.LIBRARY:
		(%Title as Label).text += app.records.library.get_row(_index).get("event", "")
	(%Task as Label).text = _task(info) if puzzle else ""
	(%Continue as Button).visible = _is_finished
	(%Continue as Button).text = tr("Next puzzle") if _index + 1 < _count() else tr("Done")
	(%Overview as RowList).show_rows(_count(), _describe, _index)
	(%Hint as Button).disabled = _is_finished or not puzzle
	(%Next as Button).disabled = _index + 1 >= _count()


func _task(info: Dictionary) -> String:
	var tasks := {
		"mate": tr("{side} to play and mate in {moves}."),
		"gain": tr("{side} to play and win material."),
		"improve": tr("Find a better move for {side}."),
		"win": tr("{side} to play and win."),
		"outplay": tr("{side} to play: win, or hold the draw."),
	}
	return tasks[info.goal].format(
		{"side": tr("Red") if info.side == "red" else tr("Black"), "moves": info.moves}
	)


func _say(text: String, style := &"") -> void:
	_feedback.text = text
	_feedback.theme_type_variation = style


func _on_move_played(iccs: String) -> void:
	if _board.get_turn() != puzzle.get_info().side:
		_board.interactive = false
		_moved_at = Time.get_ticks_msec()
		puzzle.submit(iccs)
		set_process(true)


func _on_move_rejected(_iccs: String, reason: String) -> void:
	_say(reason, &"Alert")


func _apply(verdict: String, reply: String) -> void:
	if reply:
		_board.play_move(reply)
	_is_finished = verdict == "solved"
	_board.interactive = verdict not in ["solved", "lost"]
	match verdict:
		"wrong":
			_board.undo()
			_say(tr("That is not it. Try another move."), &"Alert")
		"slow":
			_board.undo()
			_say(tr("That wins too, but there is a faster mate."), &"Alert")
		"right":
			_say(tr("Good move. Keep going."), &"Praise")
		"lost":
			_say(tr("The defence has held. Try again."), &"Alert")
		"solved":
			_say(tr("Solved!"), &"Praise")
			if puzzle.get_info().id:
				app.storage.mark_done(puzzle.get_info().id)
				app.check_storage_soon()
	_show_task()
	if _is_finished:
		Keys.focus(%Continue)


## First the piece, then the move.
func _hint() -> void:
	if not _board.interactive:
		return
	var move := puzzle.get_hint()
	if not move:
		_board.request_hint()
	elif _board.get_highlights():
		_board.set_arrows([move])
	else:
		_board.set_highlights([move.left(2)])


func _next() -> void:
	if _index + 1 < _count():
		_load(_index + 1)
		Keys.focus(_board)
	elif _is_finished:
		app.back()


func _analyse() -> void:
	if _source == Source.RETRIES:
		app.go("study", {"ply": _board.get_viewed_ply()})
		return
	var study := XiangqiStudy.from_board(_board, {})
	study.go_to(_board.get_viewed_ply())
	app.go("study", {"study": study, "flipped": _board.flipped})


func _show_list() -> void:
	var heading := tr("Retry my mistakes") if _source == Source.RETRIES else tr("Library")
	if _source == Source.BUILT_IN:
		var solved := _built_in.filter(
			func(info: Dictionary) -> bool: return app.storage.is_done(info.id)
		)
		heading = tr("Solved: {number} of {count}").format(
			{"number": solved.size(), "count": _count()}
		)
	app.dialogs.open("list").call(&"offer", heading, _count(), _describe, _index, _load)


func _describe(row: int) -> Dictionary:
	var described := {"title": "%d. " % (row + 1), "detail": "", "badge": "", "ink": &"good"}
	if _source == Source.LIBRARY:
		var game := app.records.library.get_row(row)
		described.title += game.get("event", "")
		described.badge = "✓" if game and app.storage.is_done(game.puzzle_id) else ""
	else:
		var info := _built_in[row] if _source == Source.BUILT_IN else _retries[row].get_info()
		described.title += _task(info)
		described.detail = "★".repeat(info.grade)
		described.badge = "✓" if app.storage.is_done(info.id) else ""
	return described
