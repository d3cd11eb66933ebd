class_name AnalysisScreen
extends AnalysisEntrance
## The analysis board. Each edit is saved with its game in the library.

const LONGEST_COMMENT := 20_000

var study: XiangqiStudy
var sharing: Sharing
var editing: Editing

var _has_opened := false
## The list that the game was opened from, its row there, and the position that was searched for.
var _games: XiangqiGames
var _row := 0
var _sought := ""

@onready var _board: GameMain = %Board
@onready var _panes: AnalysisPanes = %Arrangement
@onready var _moves: MoveList = %Moves
@onready var _outline: TreeList = %Outline
@onready var _engine: EnginePane = %EnginePane
@onready var _review: ReviewPane = %ReviewPane
@onready var _explorer: ExplorerPane = %ExplorerPane
@onready var _sketch: Sketch = %Sketch


func _ready() -> void:
	_moves.describe = _describe_move
	_engine.app = app
	_review.app = app
	_explorer.app = app
	_take(XiangqiStudy.from_fen(""))
	app.dialogs.changed.connect(_show_comment)
	Records.of(app).browser.rewritten.connect(_let_go)
	app.check_storage_soon()


## Left and right step through the game, unless they are steering in a list or a graph.
func _input(event: InputEvent) -> void:
	var steps := {&"ui_left": -1, &"ui_right": 1}
	var focused := get_viewport().gui_get_focus_owner()
	var has_use := focused is Scroller and focused != _outline or focused is ReviewGraph
	var is_steering := has_use and focused.has_focus(true)
	if steps.has(Keys.action_of(event)) and visible and not app.dialogs.is_open():
		if not is_steering and not (_board.has_focus() and _board.get_cursor_square()):
			get_viewport().set_input_as_handled()
			_moves.step(steps[Keys.action_of(event)])


func enter() -> void:
	Keys.focus(_board)


func refresh() -> void:
	app.preferences.dress(_board)
	_moves.look = _board.board_theme
	_outline.notation = app.preferences.notation()
	_outline.lay_out()
	_review.notation = app.preferences.notation()
	_review.endgames_folder = app.storage.get_endgames_folder()
	_show_position()


func shortcuts() -> Dictionary[StringName, Callable]:
	var own: Dictionary[StringName, Callable] = {
		&"save_file": sharing.choose_file.bind("pgn"),
		&"copy": sharing.copy_pgn,
		&"copy_fen": sharing.copy_fen,
		&"merge": editing.paste,
		&"undo": editing.undo_deletion,
		&"previous_game": _step_game.bind(-1),
		&"next_game": _step_game.bind(1),
		&"delete": editing.delete_move,
		&"comment": editing.edit_comment,
		&"variations": _show_tree,
		&"score_sheet": _to_sheet,
		&"flip": _flip,
	}
	own.merge(_moves.step_keys())
	return own


func resume() -> void:
	var last := "" if _has_opened else app.storage.get_last_study()
	if not last:
		return
	var last_study := await Records.of(app).read_if_there(last)
	# The player may have begun something else meanwhile.
	if last_study and not _has_opened:
		open(last_study)


func open(opened: XiangqiStudy, flipped := false) -> void:
	app.storage.open_study(opened)
	app.check_storage_soon()
	_has_opened = true
	_board.flipped = flipped
	_games = null
	_take(opened)
	if study.may_be_misread():
		var heading := tr("Please check the names and notes")
		var choose := Records.of(app).encodings.choose_for_game.bind(study.get_id())
		app.dialogs.report(heading, study.get_warnings(), tr("Choose the encoding"), choose)
	elif study.get_warnings():
		var mend := _to_sheet if _can_mend() else Callable()
		var heading := tr("Not everything could be read")
		app.dialogs.report(heading, study.get_warnings(), tr("Correct the moves"), mend)


func open_among(opened: XiangqiStudy, games: XiangqiGames, row: int, fen: String) -> void:
	open(opened, _board.flipped and games == _games)
	_games = games
	_row = row
	_sought = fen
	_show_record()


func review(side: String) -> void:
	if study.is_jieqi():
		return
	_review.side = side
	_choose_pane(AnalysisPanes.Pane.REVIEW)
	_review.promise_summary()


func show_reviewed(ply: int) -> void:
	_review.go_to(ply)


## [method resume] then reads the game afresh, if it is still in the library.
func _let_go() -> void:
	_has_opened = false
	_games = null
	_take(XiangqiStudy.from_fen(""))


func _take(opened: XiangqiStudy) -> void:
	study = opened
	_outline.study = study
	_outline.lay_out()
	sharing = Sharing.new(app, _board, study)
	if editing:
		editing.withdraw_offer()
	editing = Editing.new(app, study)
	editing.edited.connect(_keep_edit)
	editing.moved.connect(_show_position)
	editing.pen_taken.connect(_draw_with)
	_stop_drawing()
	_review.open(study)
	var has_room := _panes.is_roomy() or study.get_tags().is_empty()
	if _panes.chosen != AnalysisPanes.Pane.EXPLORER or study.is_jieqi():
		_panes.chosen = AnalysisPanes.engine_or_notes(app.settings.live_analysis and has_room)
	_show_panes()
	_show_position()


func _show_position() -> void:
	_board.show_study(study)
	(%Gauge as EvalBar).flipped = _board.flipped
	_follow_board()


func _follow_board() -> void:
	var repetition := XiangqiRepetition.on_board(_board)
	(%RepetitionMarks as RepetitionMarks).repetition = repetition
	(%Rulings as Label).visible = repetition != null
	(%Rulings as Label).text = repetition.text if repetition else ""
	_engine.repetition = repetition
	_engine.follow_board()
	_explorer.follow_board()
	_show_record()


func _show_record() -> void:
	var title := Words.study_title(study)
	(%Title as Label).text = title if title else tr("Analysis board")
	for button: Button in [%PreviousGame, %NextGame]:
		button.visible = _games != null and _games.get_count() > 1
	(%PreviousGame as Button).disabled = _row == 0
	(%NextGame as Button).disabled = not _games or _row + 1 == _games.get_count()
	(%Opening as Label).text = (
		Words.opening(study.get_opening()) if study.get_ply() > 0 else Words.occasion(study)
	)
	(%MainLine as Button).visible = study.is_in_variation()
	(%Mend as Button).visible = study.get_ply() == study.get_line_length() and _can_mend()
	(%Opening as Label).visible = (%Opening as Label).text != ""
	_review.follow_cursor()
	_sketch.shapes = _review.shapes() if _review.shapes() else study.get_shapes()
	if not _engine.visible:
		(%Gauge as EvalBar).chances = _review.chances_at_cursor()
	_moves.show_moves(study.get_line_length(), study.get_ply(), study.starts_with_black())
	_outline.follow_cursor()
	(%Previous as Button).disabled = study.get_ply() == 0
	(%Next as Button).disabled = study.get_ply() == study.get_line_length()
	(%Branches as Branches).offer(study.get_continuations(app.preferences.notation()))
	_show_comment()
	_show_panes()


## Laying out a long comment is slow, so it waits while one is being typed.
func _show_comment() -> void:
	if app.dialogs.top() is CommentDialog:
		return
	var comment := study.get_words().strip_edges()
	if comment.left(LONGEST_COMMENT) != (%Comment as Label).text:
		(%NotesPane as ScrollContainer).scroll_vertical = 0
	(%Comment as Label).text = comment.left(LONGEST_COMMENT)
	(%Comment as Label).visible = comment != "" and not _panes.is_desk()
	(%EditComment as Button).text = tr("Edit the comment") if comment else tr("Add a comment")


func _show_refusal() -> void:
	if is_node_ready():
		var refusal: Label = %Refusal
		refusal.text = _board.get_refusal().get("text", "")
		refusal.visible = refusal.text != ""


func _describe_move(ply: int) -> Dictionary:
	var move := study.get_move(ply, app.preferences.notation())
	var glyph := _review.glyph(ply)
	return {
		"name": move.name.rstrip("!?") + glyph if glyph else move.name,
		"piece": move.piece,
		"number": move.number,
		"has_comment": move.has_comment,
		"alternatives": move.alternatives,
	}


func _is_jieqi() -> bool:
	return study != null and study.is_jieqi()


func _show_panes() -> void:
	if is_node_ready():
		_panes.arrange(_is_jieqi(), app.settings.live_analysis)


func _on_tab_pressed(pane: AnalysisPanes.Pane) -> void:
	if _panes.is_desk():
		app.settings.live_analysis = not app.settings.live_analysis
		_choose_pane(AnalysisPanes.engine_or_notes(app.settings.live_analysis))
		return
	_choose_pane(AnalysisPanes.Pane.NOTES if pane == _panes.chosen and _panes.is_roomy() else pane)
	if pane < AnalysisPanes.Pane.REVIEW:
		app.settings.live_analysis = _panes.chosen == AnalysisPanes.Pane.ENGINE


func _choose_pane(pane: AnalysisPanes.Pane) -> void:
	_panes.chosen = pane
	_show_panes()
	if pane == AnalysisPanes.Pane.REVIEW and not _review.has_review():
		_review.start()
	_show_record()


func _go_to(ply: int) -> void:
	study.go_to(ply)
	_show_position()


func _go_to_node(node: int) -> void:
	study.go_to_node(node)
	_show_position()


func _leave_variation() -> void:
	study.leave_variation()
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
		if _board.was_reveal():
			app.toast.say(tr("In a new line, chance decides what a covered piece is."))
	# The board has dealt by chance, and the record may know what the piece was.
	if _is_jieqi():
		_board.show_study(study)
	_follow_board()


func _on_branch_chosen(iccs: String) -> void:
	_board.play_move(iccs)


func _keep_edit() -> void:
	_has_opened = true
	app.storage.save_study(study)
	app.check_storage_soon()
	_outline.lay_out()
	_show_record()


func _on_engine_failed(message: String) -> void:
	app.toast.warn(message + " " + tr("The computer takes its place."))


func _on_retry_requested(puzzles: Array[XiangqiPuzzle]) -> void:
	app.to_puzzles().open(ListedPuzzles.new(app, puzzles, true))


## The review is kept with its game, and the player's own mistakes come back as puzzles.
func _on_reviewed(done: XiangqiReview) -> void:
	if not done.annotate(study, app.preferences.notation()):
		return
	app.storage.save_study(study)
	_outline.lay_out()
	if _review.side:
		done.remember_mistakes(_review.side, app.storage)
	app.check_storage_soon()


func _show_line(explanation: XiangqiExplanation) -> void:
	LineDialog.open(app, explanation, _board.flipped)


func _add_line(moves: PackedStringArray) -> void:
	if study.add_line(moves):
		_keep_edit()


func _draw_with(color: String) -> void:
	_sketch.pen = color
	(%StopDrawing as Button).visible = color != ""
	_show_panes()
	if color:
		app.toast.say(tr("Drag for an arrow, tap for a circle. Draw it again to remove it."))


func _stop_drawing() -> void:
	_draw_with("")


func _on_drawn(shape: String) -> void:
	study.toggle_shape(shape)
	_keep_edit()


func _step_game(rows: int) -> void:
	if _games and _row + rows >= 0 and _row + rows < _games.get_count():
		# At once, so that a second press counts while the first game is still being read.
		_row += rows
		Records.of(app).analyse(_games, _row, _sought)


func _show_tree() -> void:
	if _panes.is_desk():
		Keys.focus(_outline)
	else:
		TreeDialog.open(app, study, _show_position)


func _show_more() -> void:
	var is_possible := _is_jieqi() or not GameMain.check_fen(_board.get_fen())
	var is_playable := is_possible and not _board.get_result()
	var has_moves := study.get_move_count() > 0
	var menu := app.dialogs.menu(tr("Analysis board"))
	menu.add("save", tr("Save or share"), sharing.show_menu)
	menu.add("tree", tr("Variations"), _show_tree, has_moves)
	menu.add("comment", tr("Edit the game"), editing.show_menu)
	if not _is_jieqi():
		menu.add("list", tr("Score sheet"), _to_sheet)
		menu.add("learn", tr("Practise"), ExerciseScreen.choose.bind(app, study), has_moves)
	menu.add("first", tr("Go to the start"), _go_to.bind(0), study.get_ply() > 0)
	var end := study.get_line_length()
	menu.add("last", tr("Go to the end"), _go_to.bind(end), study.get_ply() < end)
	menu.add("flip", tr("Flip the board"), _flip)
	menu.add("computer", tr("Play from here"), NewGameDialog.open.bind(app, study), is_playable)
	if not _is_jieqi():
		menu.add("edit", tr("Edit this position"), _edit_position)
	menu.add("new", tr("New analysis"), open.bind(XiangqiStudy.from_fen("")))


func _can_mend() -> bool:
	return study.is_cut_short() and not _is_jieqi()


func _to_sheet() -> void:
	if not _is_jieqi():
		SheetEntrance.show_in(app).open(study, _board.flipped)


func _edit_position() -> void:
	EditorEntrance.show_in(app).edit(_board.get_fen())


func _flip() -> void:
	_board.flipped = not _board.flipped
	_show_position()


func _edit_comment() -> void:
	editing.edit_comment()
