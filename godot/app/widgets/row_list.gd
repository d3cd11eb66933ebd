class_name RowList
extends Scroller
## A list of any length whose rows have two lines of text and a badge.

signal activated(row: int)
signal more_pressed(row: int)

const ROW_HEIGHT := 58.0
const INSET := 12.0
const BADGE_WIDTH := 48.0
const MORE_WIDTH := 48.0
const MORE_ICON := preload("res://app/icons/more.svg")

## Whether each row ends in a button for further actions.
@export var has_more := false

## Given a row's number, returns its "title", "detail" and "badge", and the badge's "ink".
var describe := Callable()
var count := 0:
	set(to):
		count = to
		offset = offset
var current := -1:
	set(to):
		current = clampi(to, -1, count - 1)
		_reveal_current()


func _ready() -> void:
	resized.connect(_reveal_current)


func show_rows(row_count: int, describe_row: Callable, current_row: int) -> void:
	describe = describe_row
	count = row_count
	current = current_row


func row_height() -> float:
	return ROW_HEIGHT


func _reveal_current() -> void:
	if current >= 0:
		reveal(current * ROW_HEIGHT, (current + 1) * ROW_HEIGHT)
		var row: Dictionary = describe.call(current)
		accessibility_description = "%s, %s, %s" % [row.title, row.detail, row.badge]


func _content_length() -> float:
	return count * ROW_HEIGHT


func _draw_rows() -> void:
	for index in range(
		int(offset / ROW_HEIGHT), mini(count, ceili((offset + size.y) / ROW_HEIGHT))
	):
		var cell := Rect2(0, index * ROW_HEIGHT - offset, size.x - BAR_WIDTH - 2, ROW_HEIGHT)
		if index == current:
			draw_style_box(get_theme_stylebox(&"current", &"List"), cell)
		elif index < count - 1:
			draw_rect(Rect2(INSET, cell.end.y - 1, cell.size.x - 2 * INSET, 1), ink(&"well"))
		_draw_row(describe.call(index), cell)


func _draw_row(row: Dictionary, cell: Rect2) -> void:
	var right := cell.end.x - (MORE_WIDTH if has_more else INSET)
	var width := right - INSET - (BADGE_WIDTH if row.badge else 0.0)
	write(_shorten(row.title, width), Rect2(INSET, cell.position.y + 7, width, 24), &"text")
	write(
		row.detail,
		Rect2(INSET, cell.position.y + 31, width, 20),
		&"muted",
		HORIZONTAL_ALIGNMENT_LEFT,
		&"Caption"
	)
	var badge := Rect2(right - BADGE_WIDTH, cell.position.y, BADGE_WIDTH, ROW_HEIGHT)
	write(row.badge, badge, row.ink, HORIZONTAL_ALIGNMENT_RIGHT)
	if has_more:
		var centre := Vector2(right + MORE_WIDTH / 2, cell.get_center().y)
		draw_texture_rect(MORE_ICON, Rect2(centre, Vector2.ZERO).grow(11), false, ink(&"muted"))


## Cuts the middle out, because the titles of a collection differ at their ends.
func _shorten(title: String, width: float) -> String:
	var font_size := get_theme_default_font_size()
	var shown := title.left(200)
	var kept := shown.length()
	while kept > 4:
		var needed := (
			get_theme_default_font()
			. get_string_size(shown, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
			. x
		)
		if needed <= width:
			break
		kept = mini(kept - 1, floori(kept * width / needed))
		shown = title.left(floori(kept * 0.35)) + "…" + title.right(ceili(kept * 0.65))
	return shown


func _on_tap(at: Vector2) -> void:
	var row := floori((at.y + offset) / ROW_HEIGHT)
	if row >= 0 and row < count:
		current = row
		(more_pressed if has_more and at.x > size.x - MORE_WIDTH - BAR_WIDTH else activated).emit(
			row
		)


func _on_key(key: String) -> bool:
	var page := int(size.y / ROW_HEIGHT)
	var steps := {
		"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page, "Home": -count, "End": count
	}
	if steps.has(key):
		current = maxi(current + steps[key], 0)
	elif key in ["Enter", "Space", "Kp Enter"] and current >= 0:
		activated.emit(current)
	elif key in ["Right", "Menu", "Delete"] and current >= 0 and has_more:
		more_pressed.emit(current)
	else:
		return false
	return true
