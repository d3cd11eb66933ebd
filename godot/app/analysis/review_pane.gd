class_name ReviewPane
extends VBoxContainer
## The review of a game: its key moments one at a time, a graph, and each side's figures.

## The review is finished, or has moved the study's cursor.
signal changed
## Comes before that.
signal finished(review: XiangqiReview)
signal line_requested(explanation: Dictionary)
signal retry_requested(puzzles: Array[XiangqiPuzzle])

const INKS: Dictionary[String, StringName] = {
	"inaccuracy": &"focus", "mistake": &"warn", "blunder": &"accent"
}

var notation := "wxf"
## The side whose mistakes are the player's own; empty for both.
var side := ""
var endgames_folder := ""

var _study: XiangqiStudy
var _review: XiangqiReview
var _shared_plies := 0
var _moments := PackedInt32Array()
## The ply of the key moment on show, with the cursor just before it; otherwise 0.
var _moment := 0
var _told := {}

@onready var _graph: ReviewGraph = %Graph


func _ready() -> void:
	set_process(false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_PAUSED and is_processing():
		reset(_study)


func _process(_delta: float) -> void:
	(%Progress as ProgressBar).value = _review.get_progress()
	if _review.poll():
		set_process(false)
		finished.emit(_review)
		_show_result()
		if _moments and is_visible_in_tree():
			_show_moment(_moments[0])
		changed.emit()


func reset(study: XiangqiStudy) -> void:
	_study = study
	_review = null
	_moments = []
	set_process(false)
	follow_cursor()


func has_review() -> bool:
	return _review != null


func start() -> void:
	_review = XiangqiReview.start_with_endgames(_study, endgames_folder)
	set_process(_review != null)
	follow_cursor()


## The lapse that the move ending [param ply] of the present line was, if any.
func lapse(ply: int) -> Dictionary:
	return _review.get_lapse(ply, notation) if _review and ply <= _shared_plies else {}


## Red's winning chances, or -1 off the reviewed game.
func chances_at_cursor() -> float:
	var is_known := _shared_plies > 0 and _study.get_ply() <= _shared_plies
	return _review.get_chances()[_study.get_ply()] if is_known else -1.0


func follow_cursor() -> void:
	var is_done := _review != null and not is_processing()
	var ply := _study.get_ply()
	_shared_plies = _review.get_shared_plies(_study) if is_done else 0
	(%Working as Control).visible = is_processing()
	(%Findings as Control).visible = is_done
	(%Start as Button).visible = (
		not is_processing() and _shared_plies < maxi(_study.get_line_length(), 1)
	)
	(%Start as Button).disabled = _study.get_line_length() == 0
	_graph.mark(ply if ply <= _shared_plies else -1)
	if ply != _moment - 1 or _moment > _shared_plies:
		_moment = 0
	var is_known := is_done and ply <= _shared_plies
	_told = _review.explain(_moment if _moment else ply, side, notation) if is_known else {}
	_show_guide()


func is_guiding() -> bool:
	return visible and _moment > 0


## What to draw on the board, for a [Sketch].
func shapes() -> PackedStringArray:
	if not visible or not _told.get("lapse"):
		return []
	return Sketch.compare(_told) if _moment else Sketch.refute(_told)


func _show_guide() -> void:
	var text: String = _told.get("text", "")
	if _moment:
		text = "%d/%d  %s" % [_next_moment(), _moments.size(), text]
	elif not text:
		text = (
			tr("Tap the graph to go to a move.")
			if _moments
			else tr("No serious mistake was found.")
		)
	(%Verdict as Label).text = text
	(%Legend as Label).visible = _moment > 0
	(%Line as Button).visible = _told.get("lapse", "") != "" and not _told.line.is_empty()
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
		var found := _review.get_lapse(ply, notation)
		if found:
			inks[ply] = INKS[found.kind]
	_graph.show_game(chances, inks)
	_moments = _review.get_key_moments(side)
	for player: String in ["red", "black"]:
		var summary := _review.get_summary(player)
		for figure: String in summary:
			var label: Label = get_node("%" + player.capitalize() + figure.capitalize())
			label.text = (
				("%.0f%%" if figure == "accuracy" else "%d") % summary[figure]
				if summary[figure] >= 0
				else "–"
			)
	(%Retry as Button).visible = not _retries().is_empty()


func _retries() -> Array[XiangqiPuzzle]:
	var puzzles: Array[XiangqiPuzzle] = []
	for player: String in [side] if side else ["red", "black"]:
		puzzles.append_array(_review.get_retries(player))
	return puzzles


func go_to(ply: int) -> void:
	if _review:
		_moment = 0
		_review.go_to(_study, ply)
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
