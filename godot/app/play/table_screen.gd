class_name TableScreen
extends Screen
## What every game has around its board: a bar for each player, the card and the moves.

## The heights of the panel from which it shows the move list, and the steps under that.
const STRIP_PANEL := 190.0
const ROOMY_PANEL := 380.0

var _names := PackedStringArray()
var _pieces := ""

@onready var board: GameMain = %Board
@onready var _moves: MoveList = %Moves
@onready var _bars: Array[PlayerBar] = [%Near, %Far]


func _ready() -> void:
	_moves.describe = _describe_move


## The near side, then the far one.
func _sides() -> PackedStringArray:
	return ["black", "red"] if board.flipped else ["red", "black"]


func _name_moves() -> void:
	_names = board.get_moves(app.preferences.notation())
	_pieces = board.get_move_pieces()


func _describe_move(ply: int) -> Dictionary:
	var skipped := int(board.get_first_side() == "black")
	return {
		"name": _names[ply - 1], "piece": _pieces[ply - 1], "number": ceili((ply + skipped) / 2.0)
	}


func _show_moves() -> void:
	_moves.look = board.board_theme
	_moves.show_moves(_names.size(), board.get_viewed_ply(), board.get_first_side() == "black")
	_fit_panel()
	Display.keep_awake(board.get_running_clock() != "")


func _fit_panel() -> void:
	var height := (%Layout as BoardLayout).panel_height()
	var is_over := board.get_result() != ""
	var is_roomy := height >= ROOMY_PANEL
	var speech: Speech = %Speech
	(%Near as Control).visible = (
		height >= STRIP_PANEL + 60
		or not is_over and (height >= STRIP_PANEL or board.clock_base > 0)
	)
	(%Sheet as Control).visible = height >= STRIP_PANEL or not is_over and board.clock_base == 0
	(%Steps as Control).visible = is_roomy
	(%Sheet as Control).size_flags_vertical = SIZE_EXPAND_FILL if is_roomy else SIZE_FILL
	speech.size_flags_vertical = SIZE_FILL if is_roomy else SIZE_EXPAND_FILL
	speech.custom_minimum_size.y = (150.0 if is_over else 104.0) if is_roomy else 0.0
	# Beside the board, each player's bar is at that player's end.
	%Panel.move_child(%Near, -1 if is_roomy else 0)


func _on_clock_ticked() -> void:
	for index in 2:
		_bars[index].clock.show_time(board, _sides()[index])


func _view(ply: int) -> void:
	board.view_ply(ply)
