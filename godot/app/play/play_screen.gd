class_name PlayScreen
extends PlayEntrance
## The game in progress, against the computer or a friend. It is saved at every change.

const PLAY_ICON := preload("res://app/icons/play.svg")
const PAUSE_ICON := preload("res://app/icons/pause.svg")

var game: XiangqiGame

var _panel: GamePanel
var _coach: XiangqiLiveCoach
var _opening_study := LatestTask.new()
var _saved_second := -1
var _note := ""

@onready var _ends: Array[TableEnd] = [%NearEnd, %FarEnd]


static func show_pause(button: Button, of: GameMain) -> void:
	button.visible = of.clock_base > 0 and not of.get_result()
	button.text = button.tr("Resume") if of.paused else button.tr("Pause")
	button.icon = PLAY_ICON if of.paused else PAUSE_ICON


func _ready() -> void:
	_panel = GamePanel.new(self)
	game = XiangqiGame.open(app.storage, board)
	game.resume()
	board.game_changed.connect(_on_game_changed)
	board.changed.connect(_show_state)
	_coach = XiangqiLiveCoach.follow(game)
	_coach.changed.connect(_on_coach_changed)
	add_child(_coach)
	var reactions := Reactions.new(board, game)
	reactions.changed.connect(_show_state)
	add_child(reactions)
	for bar in _panel.bars:
		bar.reactions = reactions
	board.game_ended.connect(_on_game_ended.unbind(1))
	app.settings.changed.connect(_use_engine.unbind(1))
	app.dialogs.changed.connect(_hold)
	app.files.opened.connect(_pause_for_file_dialog)


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_EXIT_TREE]:
		_save_clocks()


func enter() -> void:
	_hold()
	Keys.focus(board)


func leave() -> void:
	board.suspended = true
	_opening_study.abandon()
	_save_clocks()


func refresh() -> void:
	_panel.name_moves()
	_use_engine()
	_orient()
	app.preferences.dress(board)


func shortcuts() -> Dictionary[StringName, Callable]:
	var own: Dictionary[StringName, Callable] = {
		&"undo": _undo,
		&"redo": board.redo,
		&"hint": _hint,
		&"flip": _flip,
		&"pause": _toggle_pause,
	}
	own.merge(_panel.moves.step_keys())
	return own


func start(study: XiangqiStudy = null) -> void:
	_leave_game_for(_start.bind(study))


func take_up(unfinished: XiangqiUnfinished) -> void:
	_leave_game_for(_take_up.bind(unfinished))


func is_under_way() -> bool:
	return game.is_under_way()


func title() -> String:
	var own := game.get_own_side()
	if not own:
		return tr("Two players")
	return tr("Against {name}").format({"name": _player_name(Words.other(own))})


## [param begin] puts the next game on the board, and says whether it could.
func _leave_game_for(begin: Callable) -> void:
	var go_on := func() -> void:
		var was_under_way := game.is_under_way()
		var has_begun: bool = begin.call()
		_orient()
		if has_begun and was_under_way and await app.storage.wait_until_saved().finished:
			app.toast.say(tr("Your unfinished game is in the library."))
	if game.would_be_lost():
		var warning := tr("It counts as a loss. You can still finish it from the library, unrated.")
		app.dialogs.confirm(tr("Give up this rated game?"), warning, tr("Give it up"), go_on)
	else:
		go_on.call()


func _start(study: XiangqiStudy) -> bool:
	if not study:
		game.start()
	elif not game.go_on_from(study):
		app.toast.say(tr("This position cannot be played."))
		return false
	app.settings.welcomed = true
	return true


func _take_up(unfinished: XiangqiUnfinished) -> bool:
	game.take_up(unfinished)
	return true


func _on_coach_changed() -> void:
	_hold()
	_show_state()


## Nobody should lose on time while the other reads a question, or the coach's warning.
func _hold() -> void:
	var is_reading := app.dialogs.is_open() and board.clock_base > 0
	board.suspended = not visible or is_reading or _coach.is_holding()


## The system's dialog need not say when it closes, so the players resume the game themselves.
func _pause_for_file_dialog() -> void:
	if board.get_running_clock():
		_toggle_pause()


func _save() -> void:
	game.save()
	app.check_storage_soon()


func _save_clocks() -> void:
	if board.clock_base > 0 and game.is_under_way():
		_save()


func _use_engine() -> void:
	board.engine_path = app.settings.engine_path
	board.engine_options = app.settings.engine_options


func _orient() -> void:
	board.flipped = app.settings.flipped
	board.face_to_face = not game.get_own_side() and app.settings.face_to_face


func _player_name(side: String) -> String:
	return Words.player(game.get_player_name(side))


func _on_game_changed() -> void:
	_panel.name_moves()
	_note = ""
	_save()


func _show_state() -> void:
	if not _coach or _panel.plies() < board.get_viewed_ply():
		return
	for part: Control in [%Far, %Panel, %Toolbar]:
		part.visible = not board.face_to_face
	for index in 2:
		_ends[index].visible = board.face_to_face
		if board.face_to_face:
			_ends[index].show_side(board, _panel.sides()[index], _rematch_label())
		else:
			_show_player(_panel.bars[index], _panel.sides()[index])
	var warning := _warning()
	var is_warning := warning != null and board.get_viewed_ply() == _panel.plies()
	(%Sketch as Sketch).shapes = (Sketch.refute(warning) if is_warning else PackedStringArray())
	if is_warning:
		(%Speech as Speech).say("", warning.text, Speech.Mood.BAD)
		(%Speech as Speech).show_icon("learn")
	else:
		Commentary.tell(%Speech, board, game.get_own_side(), _note if _note else _coach.get_hint())
	_panel.show_moves()
	_show_tools()


func _show_player(bar: PlayerBar, side: String) -> void:
	var has_face := side == game.get_own_side() and app.settings.face > 0
	bar.own_face = Opponents.own_face(app.settings.face) if has_face else null
	var own_name := Words.one_line(app.settings.player_name) if has_face else ""
	bar.show_player(board, side, own_name if own_name else _player_name(side))


func _on_game_ended(result: String) -> void:
	if result != Xiangqi.DRAW and result.begins_with(game.get_own_side()):
		app.chimes.cheer()
		Motion.pop((%Speech as Speech).emblem)


func _warning() -> XiangqiExplanation:
	return _coach.get_warning(app.preferences.notation())


func _show_tools() -> void:
	var step := game.get_next_step()
	var is_warning := _warning() != null
	for tool: Button in [%Why, %PlayOn, %TakeBack]:
		tool.visible = is_warning
	for tool: Button in [%Undo, %Hint, %New]:
		tool.visible = step == "" and not is_warning
	(%More as Button).visible = not is_warning
	(%Undo as Button).disabled = not TableEnd.offers_undo(board)
	show_pause(%Pause, board)
	(%Pause as Button).visible = (%Pause as Button).visible and not is_warning
	(%Flip as Button).visible = (%Undo as Button).visible and board.clock_base == 0
	var labels := {
		"review": _review_label(), "rematch": _rematch_label(), "promotion": tr("Next level")
	}
	(%Primary as Button).visible = step != ""
	(%Primary as Button).text = labels.get(step, "")
	(%Secondary as Button).visible = step != "" and _panel.plies() > 0
	(%Secondary as Button).text = labels.review if step == "rematch" else labels.rematch


## The coach knows only Xiangqi.
func _review_label() -> String:
	return tr("Replay") if _panel.is_jieqi() else tr("Review")


func _rematch_label() -> String:
	return tr("Rematch,\ncolours swapped") if game.rematch_swaps_sides() else tr("Play again")


func _on_clock_ticked() -> void:
	for index in 2:
		_ends[index].show_time(board, _panel.sides()[index])
	var second := floori(Time.get_ticks_msec() / 1000.0)
	if second != _saved_second and game.is_under_way():
		_saved_second = second
		game.save()


func _on_engine_failed(message: String) -> void:
	app.toast.warn(message + " " + tr("The computer takes its place."))


func _on_primary_pressed() -> void:
	match game.get_next_step():
		"review":
			_review()
		"promotion":
			game.promote()
		"rematch":
			game.rematch()


func _on_secondary_pressed() -> void:
	if game.get_next_step() == "rematch":
		_review()
	else:
		game.rematch()


func _rematch() -> void:
	game.rematch()


func _choose_new_game() -> void:
	NewGameDialog.open(app)


## In a game of Jieqi that goes on, an analysis could only make up the covered pieces.
func _may_analyse() -> bool:
	return not (_panel.is_jieqi() and game.is_under_way())


func _analyse(with_review := false) -> void:
	if not _may_analyse():
		return
	if game.is_rated() and game.is_under_way():
		app.toast.say(tr("With the engine at hand, this game is no longer rated."))
	var study: XiangqiStudy = await _opening_study.replace(app.watch(game.open_study()))
	if not study:
		return
	study.go_to(0 if with_review and study.is_jieqi() else board.get_viewed_ply())
	var analysis := app.to_analysis()
	analysis.open(study, board.flipped)
	if with_review:
		analysis.review(game.get_own_side())


func _review() -> void:
	_analyse(true)


func _undo() -> void:
	if board.can_undo():
		board.undo()
	elif board.is_undo_barred_by_reveal():
		app.toast.say(
			tr("Once either side has turned a piece over, earlier moves cannot be taken back.")
		)


func _hint() -> void:
	_coach.ask_for_hint()


func _play_on() -> void:
	_coach.play_on()


func _show_why() -> void:
	LineDialog.open(app, _warning(), board.flipped)


func _flip() -> void:
	app.settings.flipped = not board.flipped
	_orient()


func _toggle_pause() -> void:
	board.paused = not board.paused and board.clock_base > 0
	_save_clocks()


func _toggle_seating() -> void:
	app.settings.face_to_face = not board.face_to_face
	_orient()


## [param end] is 0 or 1 for the near or the far player's own menu.
func _show_more(end := -1) -> void:
	var is_open := board.get_result() == ""
	var own := _panel.sides()[end] if end >= 0 else game.get_own_side()
	var menu := app.dialogs.menu(tr("This game"))
	app.dialogs.turn_top(end == 1)
	if is_open:
		menu.add("draw", tr("Offer a draw"), _offer_draw.bind(end))
		for side: String in PackedStringArray([own]) if own else Xiangqi.SIDES:
			var text := (
				tr("Resign") if own else tr("{side} resigns").format({"side": Words.side(side)})
			)
			menu.add("flag", text, _resign.bind(side, end))
		menu.add("redo", tr("Redo"), board.redo, board.can_redo())
	else:
		menu.add("undo", tr("Undo"), board.undo, board.can_undo())
		menu.add("review", _review_label(), _review, _panel.plies() > 0 and _may_analyse())
	_panel.offer_unseen(menu, not game.get_own_side(), end == 1)
	menu.add("flip", tr("Flip the board"), _flip)
	if not game.get_own_side():
		menu.add(
			"people",
			tr("Sit side by side") if board.face_to_face else tr("Sit face to face"),
			_toggle_seating
		)
	menu.add("search", tr("Analyse, save or share"), _analyse, _may_analyse())
	menu.add("new", tr("New game"), _choose_new_game)
	menu.add("settings", tr("Settings"), _show_settings)


func _offer_draw(end: int) -> void:
	if not game.get_own_side():
		var question := tr("Do both players agree to a draw?")
		if end >= 0:
			question = tr("{side} offers a draw.").format({"side": Words.side(_panel.sides()[end])})
		app.dialogs.confirm(tr("Draw"), question, tr("Accept"), board.offer_draw)
		app.dialogs.turn_top(end == 0)
	elif not board.offer_draw():
		_note = tr("Your opponent declines the draw.")
		_show_state()


func _resign(side: String, end: int) -> void:
	var question := tr("Does {side} give up this game?").format({"side": Words.side(side)})
	if side == game.get_own_side():
		question = tr("Do you give up this game?")
	app.dialogs.confirm(tr("Resign"), question, tr("Resign"), board.resign.bind(side))
	app.dialogs.turn_top(end == 1)
