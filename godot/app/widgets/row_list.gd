class_name RowList
extends Scroller
## A list of any length whose rows have two lines of text and a badge.

signal activated(row: int)
signal more_pressed(row: int)

const LEAST_HEIGHT := 46.0
const INSET := 12.0
const MORE_WIDTH := 48.0
const MORE_ICON := preload("res://app/icons/more.svg")

## Whether each row ends in a button for further actions.
@export var has_more := false
## Whether each row has only a title.
@export var is_compact := false
## Whether a long detail is cut short, where otherwise it would shrink.
@export var is_even := false

## Given a row's number, returns its "title", and perhaps a "detail", a "badge" with its "ink", and
## an "icon" with its "icon_ink". A row that "is_pending" is asked for again at the next frame.
## A long title shrinks if it "is_whole", and otherwise loses its middle.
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
	return LEAST_HEIGHT if is_compact else _line(&"Label") + _line(&"Caption") + 20


func _reveal_current() -> void:
	if current >= 0:
		reveal(current * row_height(), (current + 1) * row_height())
		var row: Dictionary = describe.call(current)
		accessibility_description = (
			"%s, %s, %s" % [row.title, row.get("detail", ""), row.get("badge", "")]
		)


func _content_length() -> float:
	return count * row_height()


func _draw_rows() -> void:
	for index in range(
		int(offset / row_height()), mini(count, ceili((offset + size.y) / row_height()))
	):
		var cell := Rect2(0, index * row_height() - offset, size.x - BAR_WIDTH - 2, row_height())
		if index == current:
			draw_style_box(get_theme_stylebox(&"current", &"List"), cell)
		elif index < count - 1:
			draw_rect(Rect2(INSET, cell.end.y - 1, cell.size.x - 2 * INSET, 1), ink(&"well"))
		_draw_row(describe.call(index), cell)


func _line(style: StringName) -> float:
	return ceilf(get_theme_default_font().get_height(get_theme_font_size(&"font_size", style)))


func _draw_row(row: Dictionary, cell: Rect2) -> void:
	if row.get("is_pending") and not get_tree().process_frame.is_connected(queue_redraw):
		get_tree().process_frame.connect(queue_redraw, CONNECT_ONE_SHOT)
	var left := INSET
	if row.has("icon"):
		var place := Rect2(left + 11, cell.get_center().y, 0, 0).grow(11)
		draw_texture_rect(row.icon, place, false, ink(row.get("icon_ink", &"muted")))
		left += 34
	var right := cell.end.x - (MORE_WIDTH if has_more else INSET)
	var badge: String = row.get("badge", "")
	var badge_width := width_of(badge, &"Strong") + 8 if badge else 0.0
	var title := Rect2(left, cell.position.y, right - left - badge_width, cell.size.y)
	if row.get("detail"):
		title = Rect2(title.position + Vector2(0, 10), Vector2(title.size.x, _line(&"Label")))
		var detail := Rect2(left, title.end.y, title.size.x, _line(&"Caption"))
		var smallest := get_theme_font_size(&"font_size", &"Caption") if is_even else Fit.SMALLEST
		write(row.detail, detail, &"muted", HORIZONTAL_ALIGNMENT_LEFT, &"Caption", smallest)
	var shown: String = row.title if row.get("is_whole") else _shorten(row.title, title.size.x)
	write(shown, title, &"text")
	if badge:
		var corner := Rect2(right - badge_width, cell.position.y, badge_width, cell.size.y)
		write(badge, corner, row.ink, HORIZONTAL_ALIGNMENT_RIGHT, &"Strong")
	if has_more:
		var centre := Vector2(right + MORE_WIDTH / 2, cell.get_center().y)
		draw_texture_rect(MORE_ICON, Rect2(centre, Vector2.ZERO).grow(11), false, ink(&"muted"))


## Cuts the middle out, because the titles of a collection differ at their ends.
func _shorten(title: String, width: float) -> String:
	var shown := title.left(200)
	var kept := shown.length()
	while kept > 4:
		var needed := width_of(shown, &"Label")
		if needed <= width:
			break
		kept = mini(kept - 1, floori(kept * width / needed))
		shown = title.left(floori(kept * 0.35)) + "…" + title.right(ceili(kept * 0.65))
	return shown


func _on_tap(at: Vector2) -> void:
	var row := floori((at.y + offset) / row_height())
	if row >= 0 and row < count:
		current = row
		(more_pressed if has_more and at.x > size.x - MORE_WIDTH - BAR_WIDTH else activated).emit(
			row
		)


func _on_key(action: StringName) -> bool:
	var page := int(size.y / row_height())
	var steps := {
		&"ui_up": -1,
		&"ui_down": 1,
		&"ui_page_up": -page,
		&"ui_page_down": page,
		&"ui_home": -count,
		&"ui_end": count
	}
	if steps.has(action):
		current = maxi(current + steps[action], 0)
	elif action == &"ui_accept" and current >= 0:
		activated.emit(current)
	elif action in [&"ui_right", &"ui_menu", &"delete"] and current >= 0 and has_more:
		more_pressed.emit(current)
	else:
		return false
	return true
