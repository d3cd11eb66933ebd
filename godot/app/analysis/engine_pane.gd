class_name EnginePane
extends VBoxContainer
## Live analysis of the board's position: the best lines, their arrows and the evaluation bar.

signal failed(message: String)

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
	if news:
		_show_lines()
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


func _show_lines() -> void:
	_lines = _analyst.get_lines(preferences.notation())
	var arrows := PackedStringArray()
	for index in _buttons.size():
		var has_line := index < _lines.size()
		_buttons[index].disabled = not has_line
		_buttons[index].text = ""
		if has_line:
			_buttons[index].text = (
				"%s   %s" % [_score(_lines[index]), "  ".join(_lines[index].moves)]
			)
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


func _score(line: Dictionary) -> String:
	var is_reds: bool = line.chances > 0.5
	if line.forfeit:
		return tr("{side} must forfeit").format({"side": Words.side("black" if is_reds else "red")})
	if line.mate:
		return (tr("#{moves}") if is_reds else tr("#-{moves}")).format({"moves": absi(line.mate)})
	return line.score


func _play_line(index: int) -> void:
	if index < _lines.size():
		board.play_move(_lines[index].iccs)
