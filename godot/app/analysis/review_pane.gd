class_name ReviewPane
extends VBoxContainer
## The review of a game: progress, then the graph, each side's figures and its mistakes to retry.

## The review is finished, or has moved the study's cursor.
signal changed
signal retry_requested(puzzles: Array[XiangqiPuzzle])

const INKS: Dictionary[String, StringName] = {
	"inaccuracy": &"focus", "mistake": &"warn", "blunder": &"accent"
}

var notation := "wxf"
## The sides whose mistakes are the player's own.
var sides := ["red", "black"]

var _study: XiangqiStudy
var _review: XiangqiReview
var _shared_plies := 0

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
		_show_result()
		changed.emit()


func reset(study: XiangqiStudy) -> void:
	_study = study
	_review = null
	set_process(false)
	follow_cursor()


func has_review() -> bool:
	return _review != null


func start() -> void:
	_review = XiangqiReview.start_with_endgames(_study, EnginePane.ENDGAMES)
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
	var found := lapse(ply)
	var verdicts := {
		"inaccuracy": tr("An inaccuracy. {best} was best."),
		"mistake": tr("A mistake. {best} was best."),
		"blunder": tr("A blunder. {best} was best."),
	}
	(%Verdict as Label).text = (
		verdicts[found.kind].format(found) if found else tr("Tap the graph to go to a move.")
	)


func _show_result() -> void:
	var chances := _review.get_chances()
	var inks: Dictionary[int, StringName] = {}
	for ply in chances.size():
		var found := _review.get_lapse(ply, notation)
		if found:
			inks[ply] = INKS[found.kind]
	_graph.show_game(chances, inks)
	for side: String in ["red", "black"]:
		var summary := _review.get_summary(side)
		for figure: String in summary:
			var label: Label = get_node("%" + side.capitalize() + figure.capitalize())
			label.text = (
				("%.0f%%" if figure == "accuracy" else "%d") % summary[figure]
				if summary[figure] >= 0
				else "–"
			)
	(%Retry as Button).visible = not _retries().is_empty()


func _retries() -> Array[XiangqiPuzzle]:
	var puzzles: Array[XiangqiPuzzle] = []
	for side: String in sides:
		puzzles.append_array(_review.get_retries(side))
	return puzzles


func go_to(ply: int) -> void:
	if _review:
		_review.go_to(_study, ply)
		changed.emit()


func _on_cancel_pressed() -> void:
	reset(_study)


func _on_retry_pressed() -> void:
	retry_requested.emit(_retries())
