extends Screen
## The game in progress, against the computer or a friend. It is saved at every change.

const ROOMY_PANEL := 230.0
## With less height than this, the panel shows the moves or its buttons but not both.
const FULL_PANEL := 138.0

var _names := PackedStringArray()
## While a game is being set up or resumed, its passing states are not worth saving.
var _is_setting_up := true
var _saved_second := -1
var _note := ""

@onready var _board: GameMain = %Board
@onready var _moves: MoveList = %Moves


func _ready() -> void:
	_moves.describe = _describe_move
	_board.resume(app.storage)
	_is_setting_up = false
	app.preferences.saved.connect(_use_engine)
	app.dialogs.changed.connect(_hold_clock_for_dialogs)
	app.files.opened.connect(_pause_for_file_dialog)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_EXIT_TREE] and _board.clock_base > 0:
		_save()


func enter(request: Dictionary) -> void:
	_board.suspended = false
	Keys.focus(_board)
	if request.get("start"):
		_start(GameSetup.from_choices.bind(_board, app.preferences, request.get("fen", "")))


func leave() -> void:
	_board.suspended = true
	_save()


func refresh() -> void:
	_names = _board.get_moves(app.preferences.notation())
	_use_engine()
	_orient()
	app.preferences.dress(_board)


func shortcuts() -> Dictionary[String, Callable]:
	var own: Dictionary[String, Callable] = {
		"Ctrl+N": _choose_new_game,
		"Ctrl+Z": _board.undo,
		"Ctrl+Y": _board.redo,
		"Ctrl+Shift+Z": _board.redo,
		"H": _hint,
		"F": _flip,
		"P": _toggle_pause,
	}
	own.merge(_moves.step_keys())
	return own


## Nobody should lose on time while the other reads a question.
func _hold_clock_for_dialogs() -> void:
	_board.suspended = not visible or app.dialogs.is_open() and _board.clock_base > 0


## The system's dialog need not say when it closes, so the players resume the game themselves.
func _pause_for_file_dialog() -> void:
	if _board.get_running_clock():
		_toggle_pause()


func _start(set_up: Callable) -> void:
	_save()
	app.storage.file_game()
	_is_setting_up = true
	set_up.call()
	_is_setting_up = false
	app.preferences.change("welcomed", true)
	_orient()
	_save()


func _save() -> void:
	if not _is_setting_up:
		app.storage.save_game(_board, _tags())
		app.storage.flush()
		app.show_notices()


func _tags() -> Dictionary:
	var date := Time.get_date_string_from_system().replace("-", ".")
	return {"Date": date, "Red": _player_name("red"), "Black": _player_name("black")}


func _use_engine() -> void:
	var options: Dictionary = app.preferences.value("engine_options")
	if (
		_board.engine_path != app.preferences.value("engine_path")
		or _board.engine_options != options
	):
		_board.engine_path = app.preferences.value("engine_path")
		_board.engine_options = options


func _orient() -> void:
	_board.flipped = app.preferences.value("flipped")
	_board.face_to_face = _is_between_friends() and app.preferences.value("face_to_face")


func _is_between_friends() -> bool:
	return _board.red_player == "person" and _board.black_player == "person"


func _own_sides() -> Array:
	return ["red", "black"].filter(
		func(side: String) -> bool: return _board.get(side + "_player") == "person"
	)


func _player_name(side: String) -> String:
	match _board.get(side + "_player"):
		"computer":
			return tr("Computer, level {level}").format({"level": _board.level})
		"engine":
			return app.preferences.value("engine_name")
	return _side_name(side) if _is_between_friends() else tr("You")


func _side_name(side: String) -> String:
	return tr("Red") if side == "red" else tr("Black")


func _describe_move(ply: int) -> Dictionary:
	var skipped := int(_board.get_first_side() == "black")
	return {"name": _names[ply - 1], "number": ceili((ply + skipped) / 2.0)}


func _on_game_changed() -> void:
	_names = _board.get_moves(app.preferences.notation())
	_note = ""
	_save()


func _show_state() -> void:
	if not is_node_ready() or _names.size() < _board.get_viewed_ply():
		return
	var near := "black" if _board.flipped else "red"
	var far := GameSetup.other(near)
	(%Near as PlayerBar).show_player(_board, near, _player_name(near), false)
	(%Far as PlayerBar).show_player(_board, far, _player_name(far), _board.face_to_face)
	_moves.show_moves(_names.size(), _board.get_viewed_ply(), _board.get_first_side() == "black")
	(%Undo as Button).disabled = not _board.can_undo()
	(%Redo as Button).disabled = not _board.can_redo()
	(%Hint as Button).disabled = _board.get_result() != ""
	_show_status()
	_show_actions()


func _show_status() -> void:
	var status: Label = %Status
	var alert: String = _board.get_refusal().get("text", "")
	if not alert and not _board.get_result():
		alert = _board.get_warning().get("text", "")
	status.theme_type_variation = &"Alert" if alert or _board.is_check() else &""
	if alert or _note:
		status.text = alert if alert else _note
	elif _board.get_viewed_ply() < _names.size():
		status.text = tr("Looking back. Tap the board to return.")
	elif _board.get_result():
		status.theme_type_variation = &"Heading" if _is_roomy() else &""
		status.text = _board.get_status_text()
	elif _board.paused:
		status.text = tr("Paused")
	elif _board.is_thinking():
		status.text = tr("Thinking…")
	else:
		status.text = _board.get_status_text()


func _show_actions() -> void:
	var is_over := _board.get_result() != ""
	var is_new: bool = _names.is_empty() and not is_over and not app.preferences.value("welcomed")
	(%Welcome as Control).visible = is_new
	(%Result as Control).visible = is_over
	(%Review as Button).disabled = _names.is_empty()
	(%Resume as Control).visible = _board.paused and not is_over and not is_new
	(%Steps as Control).visible = _is_roomy()
	_moves.visible = (
		(%Panel as Control).size.y >= FULL_PANEL or not (is_new or is_over or _board.paused)
	)


func _is_roomy() -> bool:
	return (%Panel as Control).size.y >= ROOMY_PANEL


func _on_clock_ticked() -> void:
	(%Near as PlayerBar).show_clock()
	(%Far as PlayerBar).show_clock()
	var second := floori(Time.get_ticks_msec() / 1000.0)
	if second != _saved_second:
		_saved_second = second
		app.storage.save_game(_board, _tags())


func _on_engine_failed(message: String) -> void:
	app.toast.warn(message + " " + tr("The computer takes its place."))


func _choose_new_game() -> void:
	app.dialogs.open("new_game")


func _play_the_computer() -> void:
	app.preferences.change("opponent", "computer")
	_choose_new_game()


func _learn() -> void:
	app.go("learn")


func _rematch() -> void:
	_start(GameSetup.rematch.bind(_board, app.preferences))


func _analyse(with_review := false) -> void:
	var study := XiangqiStudy.from_board(_board, _tags())
	study.go_to(_board.get_viewed_ply())
	var sides := _own_sides()
	app.go(
		"study", {"study": study, "review": with_review, "sides": sides, "flipped": _board.flipped}
	)


func _undo() -> void:
	_board.undo()


func _redo() -> void:
	_board.redo()


func _view(ply: int) -> void:
	_board.view_ply(ply)


func _hint() -> void:
	if _board.get(_board.get_turn() + "_player") == "person":
		_board.request_hint()


func _flip() -> void:
	app.preferences.change("flipped", not _board.flipped)
	_orient()


func _toggle_pause() -> void:
	_board.paused = not _board.paused and _board.clock_base > 0
	_save()


func _show_more() -> void:
	var is_open := _board.get_result() == ""
	var menu := app.dialogs.menu(tr("This game"))
	if _board.clock_base > 0:
		menu.add(
			"play" if _board.paused else "pause",
			tr("Resume") if _board.paused else tr("Pause"),
			_toggle_pause,
			is_open
		)
	menu.add("draw", tr("Offer a draw"), _offer_draw, is_open)
	for side: String in _own_sides():
		var text := tr("{side} resigns").format({"side": _side_name(side)})
		menu.add(
			"flag", text if _is_between_friends() else tr("Resign"), _resign.bind(side), is_open
		)
	menu.add("search", tr("Analyse, save or share"), _analyse)


func _offer_draw() -> void:
	if _is_between_friends():
		app.dialogs.confirm(
			tr("Offer a draw"),
			tr("Do both players agree to a draw?"),
			tr("Accept"),
			_board.offer_draw
		)
	elif not _board.offer_draw():
		_note = tr("Your opponent declines the draw.")
		_show_state()


func _resign(side: String) -> void:
	var question := tr("Does {side} give up this game?").format({"side": _side_name(side)})
	app.dialogs.confirm(tr("Resign"), question, tr("Resign"), _board.resign.bind(side))
