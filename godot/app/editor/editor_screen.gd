class_name EditorScreen
extends EditorEntrance
## The position editor.

const GENERALS_ONLY := "3k5/9/9/9/9/9/9/9/9/4K4 w"
const PIECES := "KABNRCP"

var _pictures: Array[StonePicture] = []
## What the position was read from, if it was.
var _source: XiangqiPicture
var _scanned: XiangqiScannedBoard

@onready var _board: GameMain = %Board


func _ready() -> void:
	var group := ButtonGroup.new()
	for tool: Button in [%Move, %Erase]:
		tool.button_group = group
	for letter in PIECES + PIECES.to_lower():
		%Tools.add_child(_make_tool(letter, group))
	%Tools.move_child(%Erase, PIECES.length() + 1)
	if not _board.edit_position(app.settings.editor_fen):
		_board.edit_position(_board.get_fen())
	_board.game_changed.connect(_keep_position)


func enter() -> void:
	Keys.focus(_board)


func leave() -> void:
	(%Compare as Button).button_pressed = false


func edit(fen: String) -> void:
	_board.edit_position(fen)
	_show_source(null, null)


func check(source: XiangqiPicture, scanned: XiangqiScannedBoard) -> void:
	_board.flipped = scanned.is_flipped
	if source == _source and _board.get_fen() != _scanned.fen:
		# The player's corrections can be had back.
		_replace(scanned.fen)
	else:
		_board.edit_position(scanned.fen)
	(%Move as Button).button_pressed = true
	_choose_tool("move")
	_show_source(source, scanned)


func refresh() -> void:
	app.preferences.dress(_board)
	for picture in _pictures:
		picture.look = _board.board_theme
		(picture.get_parent() as Button).accessibility_name = _piece_name(picture.letters)


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"copy": _copy, &"paste": _paste, &"flip": _flip}


func _make_tool(letter: String, group: ButtonGroup) -> Button:
	var button := Button.new()
	button.name = ("Red" if letter in PIECES else "Black") + letter.to_upper()
	button.theme_type_variation = &"StoneButton"
	button.toggle_mode = true
	button.custom_minimum_size = Vector2.ONE * FitButton.TOUCH_SIZE
	button.button_group = group
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(_choose_tool.bind(letter))
	var picture := StonePicture.new()
	picture.letters = letter
	picture.set_anchors_preset(Control.PRESET_FULL_RECT)
	button.add_child(picture)
	_pictures.append(picture)
	return button


func _piece_name(letter: String) -> String:
	var kinds := [
		tr("General"),
		tr("Advisor"),
		tr("Elephant"),
		tr("Horse"),
		tr("Chariot"),
		tr("Cannon"),
		tr("Soldier")
	]
	return (
		"%s, %s"
		% [
			kinds[PIECES.findn(letter)],
			Words.side(Xiangqi.RED if letter in PIECES else Xiangqi.BLACK)
		]
	)


func _show_source(source: XiangqiPicture, scanned: XiangqiScannedBoard) -> void:
	_source = source
	_scanned = scanned
	var image := scanned.get_image() if scanned else null
	(%Picture as TextureRect).texture = ImageTexture.create_from_image(image) if image else null
	(%Doubts as Doubts).points = scanned.doubtful if scanned else PackedStringArray()
	(%Compare as Button).visible = scanned != null
	(%Compare as Button).button_pressed = false
	_show_state()


func _compare(is_wanted: bool) -> void:
	if is_wanted:
		_board.flipped = _scanned.is_flipped
	(%Doubts as Doubts).cover = (%Picture as TextureRect).texture if is_wanted else null


func _try_next_reading(point: String) -> void:
	(%Compare as Button).button_pressed = false
	_board.edit_position(_scanned.with_next_reading(_board.get_fen(), point))


func _show_state() -> void:
	if not is_node_ready():
		return
	var fault: String = _board.get_refusal().get("text", "")
	var speech: Speech = %Speech
	if fault:
		speech.say("", fault, Speech.Mood.BAD)
	else:
		var advice := tr("Choose a piece, then tap a point.")
		if _scanned and _scanned.doubtful and (%Move as Button).button_pressed:
			advice = tr("Check the ringed points. A tap changes one.")
		elif _scanned and (%Move as Button).button_pressed:
			advice = tr("Compare it with the picture, and set the turn.")
		speech.say(_board.get_status_text(), "", Speech.Mood.PLAIN, advice)
		speech.emblem.show_stone(_board.board_theme, Words.general(_board.get_turn()))
	(%Analyse as Button).disabled = fault != ""
	(%Play as Button).disabled = fault != ""


func _keep_position() -> void:
	app.settings.editor_fen = _board.get_fen()


func _choose_tool(tool: String) -> void:
	(%Doubts as Doubts).mouse_filter = MOUSE_FILTER_STOP if tool == "move" else MOUSE_FILTER_IGNORE
	(%Compare as Button).button_pressed = false
	_board.set_edit_tool(tool)


func _swap_turn() -> void:
	_board.set_edit_turn(Words.other(_board.get_turn()))


func _clear() -> void:
	_replace(GENERALS_ONLY)


func _reset() -> void:
	_replace(GameMain.get_handicap_fen("none", Xiangqi.RED))


func _replace(fen: String) -> void:
	app.toast.offer(
		tr("Position replaced."), tr("Restore"), _board.edit_position.bind(_board.get_fen())
	)
	edit(fen)


func _flip() -> void:
	(%Compare as Button).button_pressed = false
	_board.flipped = not _board.flipped


func _copy() -> void:
	Clipboard.copy(_board.get_fen(), app.toast)


func _paste() -> void:
	if not Clipboard.read_picture(app):
		Clipboard.read(_set_up, app.toast)


func _set_up(fen: String) -> void:
	if _board.edit_position(fen):
		_show_source(null, null)
	else:
		app.toast.say(_board.get_last_error())


func _file(title: String) -> void:
	var text := Records.position_text(title, _board.get_fen(), [])
	Records.of(app).open_record(tr("From pictures") if _scanned else tr("Positions"), text)


func _move_corners() -> void:
	ScanEntrance.show_in(app).move_corners(_source, _scanned.corners)


func _analyse() -> void:
	app.to_analysis().open(XiangqiStudy.from_fen(_board.get_fen()), _board.flipped)


func _play() -> void:
	NewGameDialog.open(app, XiangqiStudy.from_fen(_board.get_fen()))


func _show_more() -> void:
	var menu := app.dialogs.menu(tr("Position editor"))
	menu.add("retry", tr("Starting position"), _reset)
	menu.add("flip", tr("Flip the board"), _flip)
	menu.add("copy", tr("Copy the FEN"), _copy)
	menu.add("paste", tr("Paste a FEN"), _paste)
	menu.add("picture", tr("Read a picture"), ScanEntrance.choose_file.bind(app))
	if _scanned:
		menu.add("move", tr("Move the corners"), _move_corners)
	var ask := NameDialog.open.bind(app, tr("Keep it in the library"), tr("Position"), _file)
	menu.add("library", tr("Keep it in the library"), ask, not (%Analyse as Button).disabled)
