class_name EnginePane
extends VBoxContainer
## Live analysis of the board's position: the best lines, their arrows and the evaluation bar.

signal failed(message: String)
signal line_added(moves: PackedStringArray)

const PLAY_ICON := preload("res://app/icons/play.svg")
const PAUSE_ICON := preload("res://app/icons/pause.svg")
const ONE_ROW := 44.0
const TWO_ROWS := 56.0

@export var board: GameMain
@export var bar: EvalBar

var app: App
## Null unless the board's position has stood before.
var repetition: XiangqiRepetition
## Whether each line may take two rows, as in a desk's narrow column.
var has_two_rows := false:
	set(to):
		has_two_rows = to
		for button in _buttons:
			button.custom_minimum_size.y = TWO_ROWS if to else ONE_ROW

var _analyst: XiangqiAnalyst
var _engine := []
var _lines: Array[XiangqiLine] = []
var _has_news := false

@onready var _buttons: Array[Button] = [%First, %Second, %Third]
@onready var _heading: Label = %Heading


func _ready() -> void:
	visibility_changed.connect(follow_board)
	resized.connect(_write_lines)
	set_process(false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_PAUSED and _analyst:
		_analyst.stop()
	elif what == NOTIFICATION_APPLICATION_RESUMED:
		follow_board()


func _process(_delta: float) -> void:
	_has_news = false
	_analyst.poll()
	if _has_news or not _analyst.is_busy():
		_show_lines()
	elif (%Progress as ProgressBar).visible:
		_show_endgame()
	set_process(_analyst.is_busy())


## Analyses the board's position for as long as the pane can be seen.
func follow_board() -> void:
	if not app:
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
	var is_outside := (
		app.settings.analyst == Xiangqi.ENGINE and board.rule_set != Xiangqi.RULES_JIEQI
	)
	var path := app.settings.engine_path if is_outside else ""
	var engine := [path, app.settings.engine_options]
	if engine != _engine:
		_engine = engine
		_analyst = XiangqiAnalyst.start(path, engine[1])
		_analyst.use_endgames(app.storage.get_endgames_folder())
		if not Device.has_power_to_spare():
			_analyst.ask_before_long_builds()
		_analyst.lines_changed.connect(func() -> void: _has_news = true)
		_analyst.failed.connect(failed.emit)


func _show_lines() -> void:
	_lines = _analyst.get_lines(app.preferences.notation())
	_write_lines()
	var arrows := PackedStringArray()
	for line: XiangqiLine in _lines.slice(0, _buttons.size()):
		if not _is_known_worse(line):
			arrows.append(line.iccs)
	# They would be lost among the repetition's own.
	board.set_arrows(PackedStringArray() if repetition else arrows)
	_heading.text = _source()
	if _lines:
		bar.chances = _lines[0].chances
	elif _result():
		bar.chances = float(_result() == Xiangqi.RED_WINS)
	elif not _analyst.is_busy():
		bar.chances = -1
	_show_endgame()
	_show_actions()


func _write_lines() -> void:
	for index in _buttons.size():
		var has_line := index < _lines.size()
		_buttons[index].disabled = not has_line
		_buttons[index].text = _line_text(_lines[index], _buttons[index]) if has_line else ""
		_buttons[index].accessibility_name = "" if has_line else tr("No line")


## A button that wrapped its own text would grow with the line, and move those below it.
func _line_text(line: XiangqiLine, button: Button) -> String:
	var font := button.get_theme_font(&"font")
	var font_size := button.get_theme_font_size(&"font_size")
	var room := size.x - button.get_theme_stylebox(&"normal").get_minimum_size().x
	var row := _score(line) + " "
	for index in line.moves.size():
		var longer := row + "  " + line.moves[index]
		if has_two_rows and Fit.extent(font, longer, font_size, -1).x > room:
			return row + "\n" + "  ".join(line.moves.slice(index))
		row = longer
	return row


## The board plays on past a repetition, but a game would not.
func _result() -> String:
	return repetition.result if repetition else board.get_result()


func _is_known_worse(line: XiangqiLine) -> bool:
	return line.exact and not is_equal_approx(line.chances, _lines[0].chances)


func _is_exact() -> bool:
	return _lines and _lines[0].exact


func _source() -> String:
	if _is_exact():
		return tr("Exact, from an endgame table")
	if _lines:
		var facts := {"engine": _analyst.get_engine_name(), "depth": _analyst.get_depth()}
		return tr("{engine}, depth {depth}").format(facts)
	return "" if _result() else board.get_status_text()


## They stay in place while there are no lines, so that nothing moves under a finger.
func _show_actions() -> void:
	for button: Button in [%AddLine, %WholeLines, %GoOn]:
		button.disabled = _lines.is_empty()
	var go_on: Button = %GoOn
	go_on.visible = not _is_exact()
	go_on.text = tr("Stop thinking") if _analyst.is_going_on() else tr("Keep thinking")
	go_on.icon = PAUSE_ICON if _analyst.is_going_on() else PLAY_ICON
	(%AllMoves as Button).visible = _is_exact()


func _show_endgame() -> void:
	var endgame := _analyst.get_endgame()
	var verdict: Label = %Verdict
	var is_offered := endgame != null and endgame.is_offered
	(%Solve as Button).visible = is_offered
	verdict.visible = endgame != null and not is_offered or _result() != ""
	(%Progress as ProgressBar).visible = endgame != null and not (endgame.is_known or is_offered)
	(%Progress as ProgressBar).value = endgame.progress if endgame else 0.0
	(%Proviso as Label).visible = false
	if repetition and repetition.ending:
		verdict.text = repetition.ending
	elif not endgame:
		verdict.text = board.get_status_text()
	elif endgame.at_risk and endgame.moves == 0:
		# Every win by the rules on repetition is at risk, so that is said in smaller print.
		verdict.text = _win(_winner(endgame), 0)
		(%Proviso as Label).visible = true
	elif endgame.is_known:
		verdict.text = _verdict(endgame)
	else:
		verdict.text = tr("Working out this endgame…")


func _verdict(endgame: XiangqiEndgame) -> String:
	if endgame.result == 0:
		return tr("Draw with best play")
	var facts := {"win": _win(_winner(endgame), endgame.moves)}
	if endgame.too_late:
		return tr("{win}, but the move limit would come first").format(facts)
	if endgame.at_risk:
		return tr("{win}, unless the move limit comes first").format(facts)
	return facts.win


func _winner(endgame: XiangqiEndgame) -> String:
	return board.get_turn() if endgame.result > 0 else Words.other(board.get_turn())


## [param moves] is 0 if the distance to mate is not known.
func _win(winner: String, moves: int) -> String:
	var facts := {"side": Words.side(winner), "moves": absi(moves)}
	return (tr("{side} mates in {moves}") if moves else tr("{side} wins")).format(facts)


func _score(line: XiangqiLine) -> String:
	var leader := Xiangqi.RED if line.chances > 0.5 else Xiangqi.BLACK
	if line.too_late:
		return tr("Move limit")
	if line.forfeit and repetition and not line.exact:
		return tr("{side} must forfeit").format({"side": Words.side(Words.other(leader))})
	if line.forfeit or line.mate:
		return _win(leader, line.mate)
	return tr("Draw") if line.exact else line.score


func _ask_to_solve() -> void:
	var solve := func() -> void:
		_analyst.build_endgame()
		set_process(true)
		_show_endgame()
	var cost := tr("This can take a few minutes and uses the battery. It is done only once.")
	app.dialogs.confirm(tr("Solve this endgame"), cost, tr("Start"), solve)


func _go_on() -> void:
	if _analyst.is_going_on():
		_analyst.pause()
	else:
		_analyst.go_on()
	set_process(true)
	_show_actions()


func _show_whole_lines() -> void:
	var paragraphs := PackedStringArray()
	for line in _lines:
		paragraphs.append("%s\n%s" % [_score(line), line.text])
	app.dialogs.confirm(tr("Whole lines"), "\n\n".join(paragraphs), tr("Close"), Callable())


func _show_all_moves() -> void:
	var moves := _analyst.get_endgame_moves(app.preferences.notation())
	var rows: Array[Dictionary] = []
	for move in moves:
		var has_proviso := move.at_risk and move.moves == 0 and (%Proviso as Label).visible
		var detail := _win(_winner(move), 0) if has_proviso else _verdict(move)
		rows.append({"title": move.name, "detail": detail})
	# Without a distance to mate the wins look alike, but some only go round in circles.
	if moves and moves[0].result > 0 and moves[0].moves == 0:
		rows[0].badge = tr("Best")
		rows[0].ink = &"good"
	var play := func(row: int) -> void: board.play_move(moves[row].iccs)
	ListDialog.open(app, tr("All moves"), rows.size(), rows.get, -1, play)


func _add_best_line() -> void:
	if _lines:
		line_added.emit(_lines[0].line)


func _play_line(index: int) -> void:
	if index < _lines.size():
		board.play_move(_lines[index].iccs)
