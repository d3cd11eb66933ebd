class_name ReviewPane
extends VBoxContainer
## The review of a game: its key moments one at a time, a graph, and each side's figures.

## The review is finished, or has moved the study's cursor.
signal changed
## Comes before that.
signal finished(review: XiangqiReview)
signal line_requested(explanation: XiangqiExplanation)
signal retry_requested(puzzles: Array[XiangqiPuzzle])

const INKS: Dictionary[String, StringName] = {
	Xiangqi.INACCURACY: &"focus", Xiangqi.MISTAKE: &"warn", Xiangqi.BLUNDER: &"accent"
}

var app: App
var notation := "wxf"
## The side whose mistakes are the player's own; empty for both.
var side := ""
var endgames_folder := ""
## With little height, the graph stands beside the words.
var is_low := false:
	set(to):
		is_low = to
		(%Top as BoxContainer).vertical = not to

var _study: XiangqiStudy
## While the review is being worked out.
var _task: XiangqiTask
var _review: XiangqiReview
var _shared_plies := 0
var _moments := PackedInt32Array()
## The ply of the key moment on show, with the cursor just before it; otherwise 0.
var _moment := 0
var _told: XiangqiExplanation
var _owes_summary := false

@onready var _graph: ReviewGraph = %Graph


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_PAUSED and _task:
		reset(_study)


func reset(study: XiangqiStudy) -> void:
	if _task:
		_task.abandon()
	_study = study
	_task = null
	_review = null
	_moments = []
	_owes_summary = false
	follow_cursor()


## Takes a study that has just been opened. The player's side is told from its tags.
func open(study: XiangqiStudy) -> void:
	side = XiangqiReview.find_own_side(study, app.settings.player_name)
	reset(study)


## Opens the summary of the player's own game, as soon as its review is finished.
func promise_summary() -> void:
	_owes_summary = side != ""


func show_summary() -> void:
	SummaryDialog.open(app, _review.summarise(side, notation)).moment_chosen.connect(_look_at)


func has_review() -> bool:
	return _review != null or _task != null


func start() -> void:
	reset(_study)
	if _study.get_line_length() == 0:
		return
	var task := XiangqiReview.start(_study, endgames_folder)
	_task = task
	(%Progress as ProgressBar).value = 0
	_task.progressed.connect((%Progress as ProgressBar).set_value)
	follow_cursor()
	await task.finished
	if task.is_abandoned:
		return
	_review = task.get_result()
	_task = null
	if _review:
		finished.emit(_review)
		_show_result()
	if _moments and is_visible_in_tree():
		_show_moment(_moments[0])
	changed.emit()
	if _owes_summary and _review and is_visible_in_tree() and not app.dialogs.is_open():
		show_summary()


## The mark that the move ending [param ply] of the present line has earned, if any.
func glyph(ply: int) -> String:
	return _review.get_glyph(ply) if _review and ply <= _shared_plies else ""


## Red's winning chances, or -1 off the reviewed game.
func chances_at_cursor() -> float:
	var is_known := _shared_plies > 0 and _study.get_ply() <= _shared_plies
	return _review.get_chances()[_study.get_ply()] if is_known else -1.0


func follow_cursor() -> void:
	var is_done := _review != null
	var ply := _study.get_ply()
	_shared_plies = _review.get_shared_plies(_study) if is_done else 0
	(%Working as Control).visible = _task != null
	(%Findings as Control).visible = is_done
	(%Start as Button).visible = (not _task and _shared_plies < maxi(_study.get_line_length(), 1))
	(%Start as Button).disabled = _study.get_line_length() == 0
	_graph.mark(ply if ply <= _shared_plies else -1)
	if ply != _moment - 1 or _moment > _shared_plies:
		_moment = 0
	var is_known := is_done and ply <= _shared_plies
	_told = _review.explain(_moment if _moment else ply, side, notation) if is_known else null
	_show_guide()


func is_guiding() -> bool:
	return visible and _moment > 0


## What to draw on the board, for a [Sketch].
func shapes() -> PackedStringArray:
	if not visible or not _told or not _told.lapse:
		return []
	return Sketch.compare(_told) if _moment else Sketch.refute(_told)


func _show_guide() -> void:
	var text := _told.text if _told else ""
	if _moment in _moments:
		text = "%d/%d  %s" % [_next_moment(), _moments.size(), text]
	elif not text:
		text = (
			tr("Tap the graph to go to a move.")
			if _moments
			else tr("No serious mistake was found.")
		)
	(%Verdict as Label).text = text
	(%Legend as Label).visible = _moment > 0
	(%Line as Button).disabled = _told == null or not _told.lapse or _told.line.is_empty()
	(%Line as Button).visible = not _moments.is_empty() or not (%Line as Button).disabled
	var onward: Button = %Onward
	onward.visible = not _moments.is_empty()
	if _next_moment() < _moments.size():
		onward.text = tr("Next mistake")
	else:
		onward.text = tr("Practise") if _moment and _retries() else tr("First mistake")


func _show_result() -> void:
	var chances := _review.get_chances()
	var inks: Dictionary[int, StringName] = {}
	for ply in chances.size():
		if _review.get_lapse(ply):
			inks[ply] = INKS[_review.get_lapse(ply)]
	_graph.show_game(chances, inks)
	_moments = _review.get_key_moments(side)
	for player: String in Xiangqi.SIDES:
		var accuracy := _review.get_accuracy(player)
		_figure(player, "accuracy").text = "%.0f%%" % accuracy if accuracy >= 0 else "–"
		for lapse in INKS:
			_figure(player, lapse).text = str(_review.count_lapses(player, lapse))
	(%Retry as Button).visible = not _retries().is_empty()
	(%Summary as Button).visible = side != ""


func _figure(player: String, figure: String) -> Label:
	return get_node("%" + player.capitalize() + figure.capitalize())


func _retries() -> Array[XiangqiPuzzle]:
	var puzzles: Array[XiangqiPuzzle] = []
	for player: String in PackedStringArray([side]) if side else Xiangqi.SIDES:
		puzzles.append_array(_review.get_retries(player))
	return puzzles


func go_to(ply: int) -> void:
	if _review:
		_moment = 0
		_review.go_to(_study, ply)
		changed.emit()


func _look_at(ply: int) -> void:
	_show_moment(ply)
	changed.emit()


func _show_moment(ply: int) -> void:
	_review.go_to(_study, ply - 1)
	_moment = ply


## The place among the key moments of the first after the cursor.
func _next_moment() -> int:
	return _moments.bsearch(maxi(_moment, _study.get_ply()), false)


func _on_onward_pressed() -> void:
	if _next_moment() < _moments.size():
		_show_moment(_moments[_next_moment()])
	elif _moment and _retries():
		_on_retry_pressed()
	else:
		_show_moment(_moments[0])
	changed.emit()


func _on_line_pressed() -> void:
	line_requested.emit(_told)


func _on_cancel_pressed() -> void:
	reset(_study)


func _on_retry_pressed() -> void:
	retry_requested.emit(_retries())
