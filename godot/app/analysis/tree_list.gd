class_name TreeList
extends Scroller
## A study's whole tree: the main line, with each variation indented where it branches off.

signal chosen(node: int)

const ROW_HEIGHT := 44.0
const INDENT := 14.0
const DEEPEST := 5
const NARROWEST_MOVE := 104.0

var study: XiangqiStudy
var notation := "wxf"

var _rows := 0
var _in_row := 2


func _ready() -> void:
	resized.connect(lay_out)


func lay_out() -> void:
	if not study:
		return
	_in_row = maxi(floori((size.x - 3 * INDENT) / NARROWEST_MOVE), 2)
	_rows = study.make_outline(_in_row)
	offset = (study.get_cursor_row() + 0.5) * ROW_HEIGHT - size.y / 2


func _content_length() -> float:
	return _rows * ROW_HEIGHT


func _draw_rows() -> void:
	for index in range(
		int(offset / ROW_HEIGHT), mini(_rows, ceili((offset + size.y) / ROW_HEIGHT))
	):
		var row := study.get_outline_row(index, notation)
		var top := index * ROW_HEIGHT - offset
		for level in mini(row.depth, DEEPEST):
			draw_rect(Rect2(level * INDENT + 4, top, 1.5, ROW_HEIGHT), ink(&"line"))
		if row.is_branch:
			var left := (mini(row.depth, DEEPEST) - 1) * INDENT + 4
			draw_rect(Rect2(left, top + ROW_HEIGHT / 2, INDENT - 4, 1.5), ink(&"muted"))
		for column: int in row.moves.size():
			_draw_move(row.moves[column], _cell(index, row.depth, column), row.depth, column == 0)


func _draw_move(move: XiangqiMove, cell: Rect2, depth: int, is_first: bool) -> void:
	if move.is_current:
		draw_style_box(get_theme_stylebox(&"current", &"List"), cell.grow(-2))
	var number := "%d. " % move.number if move.is_red else "%d… " % move.number if is_first else ""
	var text: String = number + move.name + (" *" if move.has_comment else "")
	var style := &"Label" if depth else &"Strong"
	var color := &"red" if move.is_red else &"text"
	write(text, cell.grow_individual(-6, 0, -2, 0), color, HORIZONTAL_ALIGNMENT_LEFT, style)


func _cell(index: int, depth: int, column: int) -> Rect2:
	var left := mini(depth, DEEPEST) * INDENT
	var width := (size.x - left - BAR_WIDTH) / _in_row
	return Rect2(left + column * width, index * ROW_HEIGHT - offset, width, ROW_HEIGHT)


func _on_tap(at: Vector2) -> void:
	var index := floori((at.y + offset) / ROW_HEIGHT)
	var row := study.get_outline_row(index, notation)
	for column: int in row.moves.size() if row else 0:
		if _cell(index, row.depth, column).has_point(at):
			chosen.emit(row.moves[column].node)


func _on_key(action: StringName) -> bool:
	var steps := {
		&"ui_up": -ROW_HEIGHT,
		&"ui_down": ROW_HEIGHT,
		&"ui_page_up": -size.y,
		&"ui_page_down": size.y
	}
	offset += steps.get(action, 0.0)
	return steps.has(action)
