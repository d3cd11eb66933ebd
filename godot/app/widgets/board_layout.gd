@tool
class_name BoardLayout
extends Container
## Gives a board all the room it can have, with the rest under it or in a column beside it. The
## board's place depends on the window alone, so it is the same on every screen.

signal panel_resized

const GAP := 4.0
const CORNER := Frame.CORNER
const TOOLBAR := 56.0
const LEAST_PANEL := 136.0
const PANEL_SHARE := 0.19
const NARROWEST_COLUMN := 270.0
const COLUMN_SHARE := 0.3
const WIDEST_COLUMN := 440.0
const GAUGE := 6.0

@export var board: Control
@export var header: Control
## Takes what room is left.
@export var panel: Control
@export var toolbar: Control
## A strip between the board and the panel.
@export var gauge: Control
## For two players who sit opposite each other. While these are visible they share the room.
@export var far_end: Control
@export var near_end: Control

var _panel_height := 0.0


func _notification(what: int) -> void:
	if what != NOTIFICATION_SORT_CHILDREN or not (board and header and panel and toolbar):
		return
	var least_panel := maxf(LEAST_PANEL, size.y * PANEL_SHARE)
	var stacked := _fit(size - Vector2(0, CORNER + TOOLBAR + least_panel + GAUGE + 2 * GAP))
	var column := clampf(size.x * COLUMN_SHARE, NARROWEST_COLUMN, WIDEST_COLUMN)
	var beside := _fit(size - Vector2(CORNER + column + GAUGE, 0) - Vector2.ONE * 2 * _margin())
	if stacked.y >= beside.y:
		_stack(stacked)
	else:
		_side_by_side(beside)


## The height that the panel has been given, whatever its content may have pushed it to.
func panel_height() -> float:
	return _panel_height


func _stack(board_size: Vector2) -> void:
	var width := minf(size.x - 2 * GAP, maxf(board_size.x, 560))
	var column := Rect2(roundf((size.x - width) / 2), 0, width, size.y - GAP)
	var top := roundf((size.y - board_size.y) / 2) if _has_ends() else CORNER
	var wood := Rect2(Vector2(roundf((size.x - board_size.x) / 2), top), board_size)
	fit_child_in_rect(board, wood)
	var indent := maxf(column.position.x, CORNER)
	fit_child_in_rect(header, Rect2(indent, 0, column.end.x - indent, CORNER))
	_put(gauge, Rect2(wood.position.x + GAP, wood.end.y + 2, wood.size.x - 2 * GAP, GAUGE))
	_fill(column.grow_side(SIDE_TOP, -wood.end.y - GAUGE - GAP))
	_put(far_end, Rect2(column.position.x, 0, width, top - GAP))
	_put(near_end, Rect2(column.position.x, wood.end.y + GAP, width, top - GAP))


func _side_by_side(board_size: Vector2) -> void:
	var taken := board_size.x + GAUGE + _margin()
	var width := minf(size.x - CORNER - taken - _margin(), WIDEST_COLUMN)
	var corner := ((size - Vector2(taken + width, board_size.y)) / 2).round().max(
		Vector2(CORNER, 0)
	)
	fit_child_in_rect(board, Rect2(corner, board_size))
	_put(
		gauge,
		Rect2(
			corner + Vector2(board_size.x + _margin() / 2, GAP),
			Vector2(GAUGE, board_size.y - 2 * GAP)
		)
	)
	var column := Rect2(corner.x + taken, _margin(), width, size.y - 2 * _margin())
	fit_child_in_rect(
		header, Rect2(column.position + Vector2(GAP, 0), Vector2(width - GAP, CORNER))
	)
	_fill(column.grow_side(SIDE_TOP, -CORNER))
	var end := Vector2(width, minf(column.size.y / 2 - GAP, 200))
	_put(far_end, Rect2(column.position, end))
	_put(near_end, Rect2(column.end - end, end))


## The panel, with the toolbar at its foot.
func _fill(room: Rect2) -> void:
	if _panel_height != room.size.y - TOOLBAR - GAP:
		_panel_height = room.size.y - TOOLBAR - GAP
		panel_resized.emit()
	fit_child_in_rect(panel, room.grow_side(SIDE_BOTTOM, -TOOLBAR - GAP))
	fit_child_in_rect(toolbar, room.grow_side(SIDE_TOP, TOOLBAR - room.size.y))


func _put(control: Control, rect: Rect2) -> void:
	if control:
		fit_child_in_rect(control, rect)


func _has_ends() -> bool:
	return far_end and far_end.visible


func _margin() -> float:
	return 12.0 if size.y > 500 else GAP


func _fit(room: Vector2) -> Vector2:
	var height := maxf(minf(room.y, room.x / GameMain.get_aspect()), 0)
	return Vector2(height * GameMain.get_aspect(), height).floor()
