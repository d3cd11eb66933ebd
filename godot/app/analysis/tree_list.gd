class_name TreeList
extends Scroller
## A study's whole tree: the main line, with each variation indented where it branches off.

signal chosen(node: int)

const TOUCH_ROW := 44.0
const INDENT := 14.0
const DEEPEST := 5
const NARROWEST_MOVE := 104.0
## The mean width of a Latin letter, in ems.
const LETTER := 0.53

## Whether it has low rows, for a mouse, and the comments between them.
@export var is_dense := false

var study: XiangqiStudy
var notation := "wxf"

var _rows := 0
var _in_row := 2
var _is_stale := true


func _ready() -> void:
	resized.connect(lay_out)
	visibility_changed.connect(lay_out)


## For when the tree has changed. A large one takes a while, so it waits until it is seen.
func lay_out() -> void:
	_is_stale = true
	follow_cursor()


func follow_cursor() -> void:
	if not study or not is_visible_in_tree():
		return
	if _is_stale:
		_is_stale = false
		_in_row = 2 * maxi(floori((size.x - 3 * INDENT) / NARROWEST_MOVE / 2), 1)
		var letter := get_theme_font_size(&"font_size", &"Caption") * LETTER
		_rows = study.make_outline(_in_row, floori((size.x - 16) / letter) if is_dense else 0)
	var top := study.get_cursor_row() * row_height()
	if is_dense:
		reveal(top - row_height(), top + 4 * row_height())
	else:
		offset = top + (row_height() - size.y) / 2


func row_height() -> float:
	return ceilf(get_theme_font_size(&"font_size", &"Label") * 1.6) if is_dense else TOUCH_ROW


func _content_length() -> float:
	return _rows * row_height()


func _draw_rows() -> void:
	var height := row_height()
	if _rows == 0:
		var empty := tr("The moves will be listed here.")
		write(
			empty, Rect2(0, 0, size.x, TOUCH_ROW), &"muted", HORIZONTAL_ALIGNMENT_CENTER, &"Caption"
		)
	for index in range(int(offset / height), mini(_rows, ceili((offset + size.y) / height))):
		var row := study.get_outline_row(index, notation)
		# Another list of the same study may have made a shorter outline since.
		if not row:
			return
		var top := index * height - offset
		var left := mini(row.depth, DEEPEST) * INDENT
		for level in mini(row.depth, DEEPEST):
			draw_rect(Rect2(level * INDENT + 4, top, 1.5, height), ink(&"line"))
		if row.is_branch:
			draw_rect(Rect2(left - INDENT + 4, top + height / 2, INDENT - 4, 1.5), ink(&"muted"))
		if row.words:
			var cell := Rect2(left + 6, top, size.x - left - 8 - BAR_WIDTH, height)
			write(row.words, cell, &"muted", HORIZONTAL_ALIGNMENT_LEFT, &"Caption")
		for place: int in row.moves.size():
			_draw_move(row.moves[place], _cell(index, row, place), row.depth, place == 0)


func _draw_move(move: XiangqiMove, cell: Rect2, depth: int, is_first: bool) -> void:
	if move.is_current:
		draw_style_box(get_theme_stylebox(&"current", &"List"), cell.grow(0 if is_dense else -2))
	var number := "%d. " % move.number if move.is_red else "%d… " % move.number if is_first else ""
	var text: String = number + move.name + (" *" if move.has_comment and not is_dense else "")
	var style := &"Label" if depth else &"Strong"
	var color := &"red" if move.is_red else &"text"
	write(text, cell.grow_individual(-6, 0, -2, 0), color, HORIZONTAL_ALIGNMENT_LEFT, style)


## Black's moves keep to their own columns.
func _cell(index: int, row: XiangqiOutlineRow, place: int) -> Rect2:
	var left := mini(row.depth, DEEPEST) * INDENT
	var width := (size.x - left - BAR_WIDTH) / _in_row
	var column := place + int(not row.moves[0].is_red)
	return Rect2(left + column * width, index * row_height() - offset, width, row_height())


func _on_tap(at: Vector2) -> void:
	var index := floori((at.y + offset) / row_height())
	var row := study.get_outline_row(index, notation)
	if row and row.words:
		chosen.emit(row.node)
	for place: int in row.moves.size() if row else 0:
		if _cell(index, row, place).has_point(at):
			chosen.emit(row.moves[place].node)


func _on_key(action: StringName) -> bool:
	var steps := {
		&"ui_up": -row_height(),
		&"ui_down": row_height(),
		&"ui_page_up": -size.y,
		&"ui_page_down": size.y
	}
	offset += steps.get(action, 0.0)
	return steps.has(action)
