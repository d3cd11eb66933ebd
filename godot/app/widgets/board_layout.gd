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
## The room beside the board that makes a desk, and the most that a desk takes.
const SMALLEST_DESK := Vector2(520, 600)
const WIDEST_DESK := 800.0
## How much of a desk's height the upper pane has, in the left column and in the right one.
const UPPER_SHARES := Vector2(0.68, 0.56)
## A lower pane has at least this height, which keeps the review's buttons in sight.
const LEAST_LOWER_PANE := 208.0
const LEFT_SHARE := 0.53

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
## Three more panes, for under the panel, beside it and diagonally across. They show only at a desk.
@export var desk_panes: Array[Control] = []

var _panel_height := 0.0
var _is_desk := false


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


## Whether the [member desk_panes] are on show.
func is_desk() -> bool:
	return _is_desk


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
	var spare := size.x - CORNER - taken - _margin()
	# Every screen leaves room for a desk, so that the board does not move on the way to one.
	var is_wide := spare >= SMALLEST_DESK.x and size.y >= SMALLEST_DESK.y
	var width := minf(spare, WIDEST_DESK if is_wide else WIDEST_COLUMN)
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
	if is_wide and not desk_panes:
		column.position.x += roundf((width - WIDEST_COLUMN) / 2)
		width = WIDEST_COLUMN
		column.size.x = width
	fit_child_in_rect(
		header, Rect2(column.position + Vector2(GAP, 0), Vector2(width - GAP, CORNER))
	)
	_fill(column.grow_side(SIDE_TOP, -CORNER), is_wide and not desk_panes.is_empty())
	var end := Vector2(width, minf(column.size.y / 2 - GAP, 200))
	_put(far_end, Rect2(column.position, end))
	_put(near_end, Rect2(column.end - end, end))


## The panel, with the toolbar at its foot.
func _fill(room: Rect2, as_desk := false) -> void:
	var above := room.grow_side(SIDE_BOTTOM, -TOOLBAR - GAP)
	if _panel_height != above.size.y or _is_desk != as_desk:
		_panel_height = above.size.y
		_is_desk = as_desk
		panel_resized.emit()
	for pane in desk_panes:
		pane.visible = as_desk
	if as_desk:
		_share_desk(above)
	else:
		fit_child_in_rect(panel, above)
	fit_child_in_rect(toolbar, room.grow_side(SIDE_TOP, TOOLBAR - room.size.y))


## The panes' sizes depend on the window alone, and not on what they hold.
func _share_desk(room: Rect2) -> void:
	var panes: Array[Control] = [panel]
	panes.append_array(desk_panes)
	var left_width := floorf(room.size.x * LEFT_SHARE)
	for side in 2:
		var width := room.size.x - left_width - GAP if side else left_width
		var height := minf(room.size.y * UPPER_SHARES[side], room.size.y - LEAST_LOWER_PANE - GAP)
		var upper := Rect2(room.position, Vector2(width, roundf(height)))
		upper.position.x += side * (left_width + GAP)
		var rest := room.size.y - upper.size.y - GAP
		fit_child_in_rect(panes[2 * side], upper)
		fit_child_in_rect(
			panes[2 * side + 1], Rect2(upper.position.x, upper.end.y + GAP, width, rest)
		)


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
