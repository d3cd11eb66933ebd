class_name GamePanel
extends RefCounted
## What every game has around its board: a bar for each player, the card and the moves.

## The heights of the panel from which it shows the move list, and the steps under that.
const STRIP_PANEL := 190.0
const ROOMY_PANEL := 380.0

var moves: MoveList
## The near one, then the far one.
var bars: Array[PlayerBar]

var _screen: Screen
var _board: GameMain
var _layout: BoardLayout
var _names := PackedStringArray()
var _pieces := ""
var _unseen := UnseenPieces.new()


func _init(screen: Screen) -> void:
	_screen = screen
	_board = screen.get_node("%Board")
	_layout = screen.get_node("%Layout")
	moves = screen.get_node("%Moves")
	bars = [screen.get_node("%Near"), screen.get_node("%Far")]
	_unseen.board = _board
	_unseen.hide()
	_unseen.tapped.connect(_show_unseen)
	screen.get_node("%Speech").add_sibling(_unseen)
	moves.describe = _describe_move
	moves.ply_chosen.connect(_board.view_ply)
	_layout.panel_resized.connect(_fit_panel)
	_board.clock_ticked.connect(_show_clocks)


## The near side, then the far one.
func sides() -> PackedStringArray:
	return [Xiangqi.BLACK, Xiangqi.RED] if _board.flipped else [Xiangqi.RED, Xiangqi.BLACK]


## The length of the game when its moves were last named.
func plies() -> int:
	return _names.size()


func name_moves() -> void:
	_names = _board.get_moves(_screen.app.preferences.notation())
	_pieces = _board.get_move_pieces()


func show_moves() -> void:
	moves.look = _board.board_theme
	moves.show_moves(plies(), _board.get_viewed_ply(), _board.get_first_side() == Xiangqi.BLACK)
	_fit_panel()
	Display.keep_awake(_board.get_running_clock() != "")


## In Jieqi. The screen [param is_shared] when two people play at it.
func offer_unseen(menu: MenuDialog, is_shared: bool, is_turned := false) -> void:
	var open := func() -> void:
		UnseenDialog.open(_screen.app, _board, is_shared)
		_screen.app.dialogs.turn_top(is_turned)
	if is_jieqi():
		menu.add("search", tr("Covered pieces"), open)


## Where the screen needs its room.
func hide_unseen() -> void:
	_unseen.hide()


func is_jieqi() -> bool:
	return _board.rule_set == Xiangqi.RULES_JIEQI


func _show_unseen() -> void:
	var is_shared := _board.red_player == Xiangqi.PERSON and _board.black_player == Xiangqi.PERSON
	UnseenDialog.open(_screen.app, _board, is_shared)


func _describe_move(ply: int) -> Dictionary:
	var skipped := int(_board.get_first_side() == Xiangqi.BLACK)
	return {
		"name": _names[ply - 1], "piece": _pieces[ply - 1], "number": ceili((ply + skipped) / 2.0)
	}


func _fit_panel() -> void:
	var height := _layout.panel_height()
	var is_over := _board.get_result() != ""
	_unseen.visible = is_jieqi() and not is_over and height >= STRIP_PANEL
	_unseen.is_stacked = height >= ROOMY_PANEL + 100
	if _unseen.visible:
		height -= _unseen.custom_minimum_size.y + 6
	var is_roomy := height >= ROOMY_PANEL
	var speech: Speech = _screen.get_node("%Speech")
	var sheet: Control = _screen.get_node("%Sheet")
	bars[0].visible = (
		height >= STRIP_PANEL + 60
		or not is_over and (height >= STRIP_PANEL or _board.clock_base > 0 or _unseen.visible)
	)
	sheet.visible = height >= STRIP_PANEL or not is_over and not bars[0].visible
	(_screen.get_node("%Steps") as Control).visible = is_roomy
	sheet.size_flags_vertical = Control.SIZE_EXPAND_FILL if is_roomy else Control.SIZE_FILL
	speech.size_flags_vertical = Control.SIZE_FILL if is_roomy else Control.SIZE_EXPAND_FILL
	speech.custom_minimum_size.y = (150.0 if is_over else 104.0) if is_roomy else 0.0
	# Beside the board, each player's bar is at that player's end.
	bars[0].get_parent().move_child(bars[0], -1 if is_roomy else 0)


func _show_clocks() -> void:
	for index in 2:
		bars[index].clock.show_time(_board, sides()[index])
