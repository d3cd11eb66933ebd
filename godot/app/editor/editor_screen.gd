class_name EditorScreen
extends EditorEntrance
## The position editor.

const GENERALS_ONLY := "3k5/9/9/9/9/9/9/9/9/4K4 w"
const PIECES := "KABNRCP"

var _pictures: Array[StonePicture] = []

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


func edit(fen: String) -> void:
	_board.edit_position(fen)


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


func _show_state() -> void:
	if not is_node_ready():
		return
	var fault: String = _board.get_refusal().get("text", "")
	var speech: Speech = %Speech
	if fault:
		speech.say("", fault, Speech.Mood.BAD)
	else:
		speech.say(
			_board.get_status_text(), "", Speech.Mood.PLAIN, tr("Choose a piece, then tap a point.")
		)
		speech.emblem.show_stone(_board.board_theme, Words.general(_board.get_turn()))
	(%Analyse as Button).disabled = fault != ""
	(%Play as Button).disabled = fault != ""


func _keep_position() -> void:
	app.settings.editor_fen = _board.get_fen()


func _choose_tool(tool: String) -> void:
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
	_board.edit_position(fen)


func _flip() -> void:
	_board.flipped = not _board.flipped


func _copy() -> void:
	Clipboard.copy(_board.get_fen(), app.toast)


func _paste() -> void:
	Clipboard.read(_set_up, app.toast)


func _set_up(fen: String) -> void:
	if not _board.edit_position(fen):
		app.toast.say(_board.get_last_error())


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
