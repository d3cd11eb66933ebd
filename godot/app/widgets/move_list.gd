class_name MoveList
extends Scroller
## A game's moves in two columns or, where height is short, in one strip.

## The player wants to see the position after so many moves.
signal ply_chosen(ply: int)

const ROW_HEIGHT := 44.0
const NUMBER_WIDTH := 44.0
const ALTERNATIVES_WIDTH := 36.0
const STRIP_CELL := 132.0
const STONE := 26.0
const SHORTEST_COLUMNS := 110.0

## Given a ply from 1, returns the move's "name", "piece" and "number", and perhaps "has_comment",
## "alternatives" and its own "ink".
var describe := Callable()
## The stones that stand for the pieces.
var look: BoardTheme

var _count := 0
var _current := 0
## 1 if Black moves first, which leaves Red's first cell empty.
var _skipped := 0


func _ready() -> void:
	resized.connect(_reveal_current)


func show_moves(count: int, current: int, black_first: bool) -> void:
	_count = count
	_current = current
	_skipped = int(black_first)
	accessibility_description = describe.call(current).name if current > 0 else ""
	_reveal_current()


## What keys step through a game, for the screens that show one.
func step_keys() -> Dictionary[StringName, Callable]:
	return {
		&"step_back": step.bind(-1),
		&"step_forward": step.bind(1),
		&"go_to_start": step.bind(-_count),
		&"go_to_end": step.bind(_count)
	}


func step(plies: int) -> void:
	ply_chosen.emit(clampi(_current + plies, 0, _count))


func _axis() -> int:
	return Vector2.AXIS_Y if size.y >= SHORTEST_COLUMNS else Vector2.AXIS_X


func _content_length() -> float:
	return _start_of(_count) + _cell_length() if _count else 0.0


func _cell_length() -> float:
	return ROW_HEIGHT if _axis() == Vector2.AXIS_Y else STRIP_CELL


func _start_of(ply: int) -> float:
	if _axis() == Vector2.AXIS_X:
		return (ply - 1) * STRIP_CELL
	return floorf((ply - 1 + _skipped) / 2.0) * ROW_HEIGHT


func _cell(ply: int) -> Rect2:
	if _axis() == Vector2.AXIS_X:
		return Rect2(_start_of(ply) - offset, (size.y - ROW_HEIGHT) / 2, STRIP_CELL, ROW_HEIGHT)
	var width := (size.x - NUMBER_WIDTH - BAR_WIDTH - 2) / 2
	return Rect2(
		NUMBER_WIDTH + width * int(not _is_red(ply)), _start_of(ply) - offset, width, ROW_HEIGHT
	)


func _is_red(ply: int) -> bool:
	return (ply + _skipped) % 2 == 1


func _plies_in_sight() -> Array:
	var per_cell := 2 if _axis() == Vector2.AXIS_Y else 1
	var first := int(offset / _cell_length()) * per_cell
	var last := ceili((offset + size[_axis()]) / _cell_length()) * per_cell
	return range(maxi(first, 1), mini(last, _count) + 1)


func _reveal_current() -> void:
	var start := _start_of(_current)
	reveal(start - _cell_length() * 0.7, start + _cell_length() * 1.7)


func _draw_rows() -> void:
	if _count == 0:
		var first_row := Rect2(0, 0, size.x, ROW_HEIGHT)
		write(
			tr("The moves will be listed here."),
			first_row,
			&"muted",
			HORIZONTAL_ALIGNMENT_CENTER,
			&"Caption"
		)
	for ply: int in _plies_in_sight():
		var move: Dictionary = describe.call(ply)
		var cell := _cell(ply)
		if ply == _current:
			draw_style_box(
				get_theme_stylebox(&"current", &"List"), cell.grow_individual(0, -4, 0, -4)
			)
		if _axis() == Vector2.AXIS_X:
			if _is_red(ply):
				write(
					str(move.number),
					Rect2(cell.position, Vector2(20, ROW_HEIGHT)),
					&"muted",
					HORIZONTAL_ALIGNMENT_RIGHT,
					&"Caption"
				)
			_draw_move(move, cell.grow_side(SIDE_LEFT, -28 if _is_red(ply) else -12), ply)
		else:
			if _is_red(ply) or ply == 1:
				write(
					str(move.number),
					Rect2(0, cell.position.y, NUMBER_WIDTH - 12, ROW_HEIGHT),
					&"muted",
					HORIZONTAL_ALIGNMENT_RIGHT,
					&"Caption"
				)
			_draw_move(move, cell.grow_side(SIDE_LEFT, -12), ply)


func _draw_move(move: Dictionary, cell: Rect2, ply: int) -> void:
	if look and move.get("piece"):
		var stone := Rect2(cell.position.x - 4, cell.get_center().y - STONE / 2, STONE, STONE)
		StonePicture.draw_stone(self, look, move.piece, stone)
	var color: StringName = move.get("ink", &"red" if _is_red(ply) else &"black")
	write(move.name, cell.grow_individual(1 - STONE, 0, -2, 0), color)
	var corner := Vector2(cell.end.x - 8, cell.get_center().y)
	if move.get("alternatives", 0) > 0:
		var tag := Rect2(
			corner - Vector2(26, 20 if _axis() == Vector2.AXIS_X else 10), Vector2(26, 20)
		)
		write("+%d" % move.alternatives, tag, &"focus", HORIZONTAL_ALIGNMENT_RIGHT, &"Caption")
	if move.get("has_comment"):
		draw_circle(
			Vector2(cell.position.x + STONE + 2, cell.end.y - 7), 2.5, ink(&"warn"), true, -1, true
		)


func _on_tap(at: Vector2) -> void:
	for ply: int in _plies_in_sight():
		if _cell(ply).has_point(at):
			# The count of alternatives leads to the position in which they part.
			var is_on_count := at.x > _cell(ply).end.x - ALTERNATIVES_WIDTH
			var parts: bool = is_on_count and describe.call(ply).get("alternatives", 0) > 0
			ply_chosen.emit(ply - int(parts))
			return


func _on_key(action: StringName) -> bool:
	var steps := {&"ui_left": -1, &"ui_right": 1, &"ui_up": -2, &"ui_down": 2}
	if steps.has(action):
		step(steps[action])
	return steps.has(action)
