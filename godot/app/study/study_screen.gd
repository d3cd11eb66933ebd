extends Screen
## The analysis board. Unsaved edits are kept as a draft, which survives a crash.

## With less height than this, the panel shows one pane at a time.
const ROOMY_PANEL := 420.0
const LONGEST_COMMENT := 20_000

var study: XiangqiStudy
var sharing: Sharing

@onready var _board: GameMain = %Board
@onready var _moves: MoveList = %Moves
@onready var _engine: EnginePane = %EnginePane
@onready var _review: ReviewPane = %ReviewPane
@onready var _panes := Panes.new({%Notes: %NotesPane, %Engine: _engine, %Review: _review})


func _ready() -> void:
	_moves.describe = _describe_move
	_engine.preferences = app.preferences
	for tab: Button in [%Notes, %Engine, %Review]:
		tab.pressed.connect(_on_tab_pressed.bind(tab))
	var draft := app.storage.load_draft()
	_open(draft if draft else XiangqiStudy.from_fen(""))
	_fit_panel()
	app.show_notices()


## Left and right step through the game, unless a keyboard player is using them on a control.
func _input(event: InputEvent) -> void:
	var steps := {"Left": -1, "Right": 1}
	var focused := get_viewport().gui_get_focus_owner()
	var is_steering := focused and focused != _board and focused.has_focus(true)
	if steps.has(Keys.name_of(event)) and visible and not app.dialogs.is_open():
		if not is_steering and not (_board.has_focus() and _board.get_cursor_square()):
			get_viewport().set_input_as_handled()
			_moves.step(steps[Keys.name_of(event)])


func enter(request: Dictionary) -> void:
	Keys.focus(_board)
	if request.has("ply"):
		_review.go_to(request.ply)
	if not request.has("study"):
		return
	if app.storage.close_study():
		app.toast.say(tr("Your earlier analysis is now in the library."))
	app.show_notices()
	_board.flipped = request.get("flipped", false)
	_review.sides = request.get("sides", ["red", "black"])
	_open(request.study)
	if request.get("review"):
		_panes.choose([%Review])
		_review.start()
	if study.get_warnings():
		app.dialogs.report(tr("Not everything could be read"), study.get_warnings())


func refresh() -> void:
	app.preferences.dress(_board)
	_review.notation = app.preferences.notation()
	_show_position()


func shortcuts() -> Dictionary[String, Callable]:
	var own: Dictionary[String, Callable] = {
		"Ctrl+S": sharing.choose_file.bind("pgn"),
		"Ctrl+C": sharing.copy_moves,
		"Ctrl+Shift+C": sharing.copy_fen,
		"Ctrl+Z": _undo_deletion,
		"Delete": _delete_move,
		"C": _edit_comment,
		"F": _flip,
	}
	own.merge(_moves.step_keys())
	return own


func _open(opened: XiangqiStudy) -> void:
	study = opened
	sharing = Sharing.new(app, _board, study)
	sharing.saved.connect(_on_saved)
	_review.reset(study)
	if not app.preferences.value("live_analysis"):
		_panes.choose([%Notes])
	elif study.get_tags().is_empty():
		_panes.choose([%Notes, %Engine])
	else:
		_panes.choose([%Engine, %Notes])
	_show_position()


func _show_position() -> void:
	_board.show_study(study)
	(%Gauge as EvalBar).flipped = _board.flipped
	_engine.follow_board()
	_show_record()


func _show_record() -> void:
	var title := StudyTitle.of(study)
	(%Title as Label).text = title if title else tr("Analysis board")
	_review.follow_cursor()
	if not _engine.visible:
		(%Gauge as EvalBar).chances = _review.chances_at_cursor()
	_moves.show_moves(study.get_line_length(), study.get_ply(), study.starts_with_black())
	(%Comment as Label).text = study.get_comment().strip_edges().left(LONGEST_COMMENT)
	(%Comment as Label).visible = study.get_comment() != ""
	(%EditComment as Button).text = (
		tr("Edit the comment") if study.get_comment() else tr("Add a comment")
	)
	(%Previous as Button).disabled = study.get_ply() == 0
	(%Next as Button).disabled = study.get_ply() == study.get_line_length()
	(%Branches as Branches).offer(study.get_continuations(app.preferences.notation()))


func _show_refusal() -> void:
	if not is_node_ready():
		return
	var refusal: Label = %Refusal
	refusal.text = _board.get_refusal().get("text", "")
	refusal.visible = refusal.text != ""


func _describe_move(ply: int) -> Dictionary:
	var move := study.get_move(ply, app.preferences.notation())
	var lapse := _review.lapse(ply)
	if lapse:
		move.name = move.name.rstrip("!?") + lapse.glyph
	return move


func _fit_panel() -> void:
	if is_node_ready():
		_panes.is_roomy = (%Panel as Control).size.y >= ROOMY_PANEL
		_moves.size_flags_vertical = SIZE_EXPAND_FILL if _panes.is_roomy else SIZE_FILL
		(%Steps as Control).visible = _panes.is_roomy


func _on_tab_pressed(tab: Button) -> void:
	_panes.toggle(tab)
	if tab == %Engine:
		app.preferences.change("live_analysis", tab.button_pressed)
	elif tab == %Review and tab.button_pressed and not _review.has_review():
		_review.start()
	_show_record()


func _go_to(ply: int) -> void:
	study.go_to(ply)
	_show_position()


func _step(plies: int) -> void:
	_moves.step(plies)


func _on_board_input(event: InputEvent) -> void:
	var wheel := event as InputEventMouseButton
	if (
		wheel
		and wheel.pressed
		and wheel.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]
	):
		_step(1 if wheel.button_index == MOUSE_BUTTON_WHEEL_DOWN else -1)


func _on_move_played(iccs: String) -> void:
	if study.play(iccs):
		_keep_edit()
	_engine.follow_board()
	_show_record()


func _on_branch_chosen(iccs: String) -> void:
	_board.play_move(iccs)


func _keep_edit() -> void:
	app.storage.save_draft(study)
	app.check_storage_soon()
	_show_record()


func _on_saved() -> void:
	app.storage.discard_draft()


func _on_engine_failed(message: String) -> void:
	app.toast.warn(message + " " + tr("The computer takes its place."))


func _on_retry_requested(puzzles: Array[XiangqiPuzzle]) -> void:
	app.go("puzzles", {"retries": puzzles})


func _show_more() -> void:
	var is_playable := not _board.get_result() and not GameMain.check_fen(_board.get_fen())
	var menu := app.dialogs.menu(tr("Analysis board"))
	menu.add("save", tr("Save or share"), sharing.show_menu)
	menu.add("tags", tr("Players and event"), _edit_tags)
	menu.add("promote", tr("Make this the main line"), _promote, not study.is_on_main_line())
	menu.add("delete", tr("Delete from this move"), _delete_move, study.get_ply() > 0)
	menu.add("first", tr("Go to the start"), _go_to.bind(0), study.get_ply() > 0)
	menu.add("flip", tr("Flip the board"), _flip)
	menu.add("computer", tr("Play from here"), _play_from_here, is_playable)
	menu.add("edit", tr("Edit this position"), app.go.bind("editor", {"fen": _board.get_fen()}))
	menu.add("paste", tr("Paste a game or FEN"), app.records.paste)
	menu.add("new", tr("New analysis"), app.go.bind("study", {"study": XiangqiStudy.from_fen("")}))


func _play_from_here() -> void:
	app.dialogs.open("new_game").set(&"fen", _board.get_fen())


func _flip() -> void:
	_board.flipped = not _board.flipped
	_show_position()


func _promote() -> void:
	study.promote()
	_keep_edit()


func _delete_move() -> void:
	if study.delete_move():
		_show_position()
		_keep_edit()
		app.toast.offer(tr("Moves deleted."), tr("Restore"), _undo_deletion)


func _undo_deletion() -> void:
	if study.undo_deletion():
		_show_position()
		_keep_edit()


func _edit_comment() -> void:
	var dialog := app.dialogs.open("comment")
	dialog.call(&"show_text", study.get_comment())
	dialog.connect(&"edited", _on_comment_edited)


func _on_comment_edited(text: String) -> void:
	study.set_comment(text)
	_keep_edit()


func _edit_tags() -> void:
	var dialog := app.dialogs.open("tags")
	dialog.call(&"show_tags", study.get_tags())
	dialog.connect(&"edited", _on_tag_edited)


func _on_tag_edited(tag: String, value: String) -> void:
	study.set_tag(tag, value)
	_keep_edit()
