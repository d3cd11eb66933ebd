class_name EnginePane
extends VBoxContainer
## Live analysis of the board's position: the best lines, their arrows and the evaluation bar.

signal failed(message: String)
signal line_added(moves: PackedStringArray)

const ENDGAMES := "user://endgames"

@export var board: GameMain
@export var bar: EvalBar

var preferences: Preferences

var _analyst: XiangqiAnalyst
var _engine := []
var _lines: Array[Dictionary] = []

@onready var _buttons: Array[Button] = [%First, %Second, %Third]
@onready var _heading: Label = %Heading


func _ready() -> void:
	visibility_changed.connect(follow_board)
	set_process(false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_PAUSED and _analyst:
		_analyst.stop()
	elif what == NOTIFICATION_APPLICATION_RESUMED:
		follow_board()


func _process(_delta: float) -> void:
	var news := _analyst.poll()
	if news.has("error"):
		failed.emit(news.error)
	if news or not _analyst.is_busy():
		_show_lines()
	elif (%Progress as ProgressBar).visible:
		_show_endgame()
	set_process(_analyst.is_busy())


## Analyses the board's position for as long as the pane can be seen.
func follow_board() -> void:
	if not preferences:
		return
	if is_visible_in_tree():
		_choose_engine()
		_analyst.analyse(board)
		set_process(true)
	elif _analyst:
		_analyst.stop()
	if _analyst:
		_show_lines()


func _choose_engine() -> void:
	var path: String = (
		preferences.value("engine_path") if preferences.value("analyst") == "engine" else ""
	)
	var engine := [path, preferences.value("engine_options")]
	if engine != _engine:
		_engine = engine
		_analyst = XiangqiAnalyst.start(path, engine[1])
		_analyst.use_endgames(ENDGAMES)


func _show_lines() -> void:
	_lines = _analyst.get_lines(preferences.notation())
	var arrows := PackedStringArray()
	for index in _buttons.size():
		var has_line := index < _lines.size()
		_buttons[index].disabled = not has_line
		_buttons[index].text = ""
		_buttons[index].tooltip_text = ""
		_buttons[index].accessibility_name = "" if has_line else tr("No line")
		if has_line:
			_buttons[index].text = (
				"%s   %s" % [_score(_lines[index]), "  ".join(_lines[index].moves)]
			)
			_buttons[index].tooltip_text = _in_rows(_lines[index].moves)
			arrows.append(_lines[index].iccs)
	board.set_arrows(arrows)
	_heading.text = board.get_status_text()
	if _lines:
		var facts := {"engine": _analyst.get_engine_name(), "depth": _analyst.get_depth()}
		_heading.text = tr("{engine}, depth {depth}").format(facts)
		bar.chances = _lines[0].chances
	elif board.get_result():
		bar.chances = float(board.get_result() == "red-wins")
	elif not _analyst.is_busy():
		bar.chances = -1
	_show_endgame()
	(%AddLine as Button).visible = not _lines.is_empty()
	(%GoOn as Button).visible = (
		_lines and not (_analyst.is_busy() or _lines[0].exact or _lines[0].mate)
	)


func _show_endgame() -> void:
	var endgame := _analyst.get_endgame()
	var verdict: Label = %Verdict
	verdict.visible = not endgame.is_empty()
	(%Progress as ProgressBar).visible = verdict.visible and not endgame.has("moves")
	(%Progress as ProgressBar).value = endgame.get("progress", 0.0)
	if not endgame.has("moves"):
		verdict.text = tr("Working out this endgame…")
	elif endgame.moves == 0:
		verdict.text = tr("Draw with best play")
	else:
		var winner := board.get_turn() if endgame.moves > 0 else Words.other(board.get_turn())
		var facts := {"side": Words.side(winner), "moves": absi(endgame.moves)}
		var late := tr("{side} mates in {moves}, but the move limit would come first")
		verdict.text = (late if endgame.too_late else tr("{side} mates in {moves}")).format(facts)


func _go_on() -> void:
	_analyst.go_on()
	set_process(true)
	(%GoOn as Button).hide()


func _in_rows(moves: PackedStringArray) -> String:
	var rows := PackedStringArray()
	for first in range(0, moves.size(), 6):
		rows.append("  ".join(moves.slice(first, first + 6)))
	return "\n".join(rows)


func _score(line: Dictionary) -> String:
	var is_reds: bool = line.chances > 0.5
	if line.forfeit:
		return tr("{side} must forfeit").format({"side": Words.side("black" if is_reds else "red")})
	if line.mate:
		return (tr("#{moves}") if is_reds else tr("#-{moves}")).format({"moves": absi(line.mate)})
	return tr("Draw") if line.exact else line.score


func _add_best_line() -> void:
	if _lines:
		line_added.emit(_lines[0].line)


func _play_line(index: int) -> void:
	if index < _lines.size():
		board.play_move(_lines[index].iccs)
