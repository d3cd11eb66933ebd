@tool
class_name BoardLayout
extends Container
## Gives a board all the room it can have, with the rest under it or in a column beside it.

const GAP := 4.0
const MARGIN := 12.0
const NARROWEST_COLUMN := 340.0
const WIDEST_COLUMN := 440.0
const WIDEST_ROW := 720.0
const GAUGE_WIDTH := 10.0

@export var board: Control
## Over the board, or at the top of the column.
@export var above: Control
## Under the board, or near the foot of the column.
@export var below: Control
## Takes what room is left.
@export var panel: Control
@export var toolbar: Control
## A strip along the board's edge.
@export var gauge: Control
## The least height of the panel under a board, fixed so that the board never jumps.
@export var panel_height := 96.0
## The least share of the height that the panel gets, which counts on a tablet.
@export var panel_share := 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and board and panel and toolbar:
		var least_panel := maxf(panel_height, size.y * panel_share)
		var stacked := _fit(Vector2(size.x, size.y - _height_beside_board() - least_panel))
		var beside := _fit(
			Vector2(
				size.x - NARROWEST_COLUMN - 3 * _margin() - _gauge_room(), size.y - 2 * _margin()
			)
		)
		if stacked.y >= beside.y:
			_stack(stacked)
		else:
			_side_by_side(beside)


func _stack(board_size: Vector2) -> void:
	var width := minf(size.x - 2 * GAP, maxf(board_size.x, WIDEST_ROW))
	var left := (size.x - width) / 2
	var board_left := (size.x - board_size.x) / 2
	var top := _place(above, left, 0, width)
	if gauge:
		fit_child_in_rect(gauge, Rect2(board_left + GAP, top, board_size.x - 2 * GAP, GAUGE_WIDTH))
	top += _gauge_room()
	fit_child_in_rect(board, Rect2(Vector2(board_left, top).round(), board_size))
	top = _place(below, left, top + board_size.y + GAP, width)
	var foot := size.y - _height(toolbar)
	fit_child_in_rect(panel, Rect2(left, top, width, foot - top - GAP))
	_place(toolbar, left, foot, width)


func _side_by_side(board_size: Vector2) -> void:
	var taken := board_size.x + _gauge_room() + _margin()
	var width := minf(size.x - taken - 2 * _margin(), WIDEST_COLUMN)
	var corner := ((size - Vector2(taken + width, board_size.y)) / 2).round()
	if gauge:
		fit_child_in_rect(
			gauge, Rect2(corner + Vector2(0, GAP), Vector2(GAUGE_WIDTH, board_size.y - 2 * GAP))
		)
	fit_child_in_rect(board, Rect2(corner + Vector2(_gauge_room(), 0), board_size))
	var left := corner.x + taken
	var top := _place(above, left, _margin(), width)
	var foot := size.y - _margin() - toolbar.get_combined_minimum_size().y
	_place(toolbar, left, foot, width)
	foot -= _height(below) + GAP
	_place(below, left, foot + GAP, width)
	fit_child_in_rect(panel, Rect2(left, top, width, foot - top))


## Returns where the next control begins.
func _place(control: Control, left: float, top: float, width: float) -> float:
	if control:
		fit_child_in_rect(control, Rect2(left, top, width, control.get_combined_minimum_size().y))
	return top + _height(control)


func _height(control: Control) -> float:
	return control.get_combined_minimum_size().y + GAP if control else 0.0


func _height_beside_board() -> float:
	return _height(above) + _height(below) + _height(toolbar) + _gauge_room() + 2 * GAP


func _gauge_room() -> float:
	return GAUGE_WIDTH + GAP if gauge else 0.0


func _margin() -> float:
	return MARGIN if size.y > 500 else GAP


func _fit(room: Vector2) -> Vector2:
	var height := maxf(minf(room.y, room.x / GameMain.get_aspect()), 0)
	return Vector2(height * GameMain.get_aspect(), height).floor()
