class_name GameTable
extends RowList
## The library's games: a table with low rows where there is a mouse and room, and else a list.

## The mouse is over a row, or the keys have gone to one.
signal pointed_at(row: int)

## Each column's order, and its share of the width.
const COLUMNS: Dictionary[String, float] = {
	"red": 0.15,
	"black": 0.15,
	"result": 0.08,
	"event": 0.22,
	"newest": 0.11,
	"opening": 0.21,
	"longest": 0.08,
}
const ICON := 16.0

## In a table each row is described with "cells" too, one for each column.
var is_table := false:
	set(to):
		is_table = to
		offset = offset
## Those of the latest click.
var modifiers: int = 0

var _pointed := -1


func _gui_input(event: InputEvent) -> void:
	var before := current
	if event is InputEventWithModifiers:
		modifiers = (event as InputEventWithModifiers).get_modifiers_mask()
	super(event)
	if event is InputEventMouseMotion:
		_point_at(floori(((event as InputEventMouseMotion).position.y + offset) / row_height()))
	elif current != before:
		_point_at(current)


func row_height() -> float:
	return ceilf(get_theme_font_size(&"font_size", &"Label") * 1.55) if is_table else super()


func _point_at(row: int) -> void:
	if row != _pointed and row >= 0 and row < count:
		_pointed = row
		pointed_at.emit(row)


func _draw_row(row: Dictionary, cell: Rect2) -> void:
	if not is_table or not row.has("cells"):
		super(row, cell)
		return
	var left := 0.0
	var width := size.x - MORE_WIDTH
	for column in COLUMNS.size():
		var share: float = COLUMNS.values()[column]
		var place := Rect2(left + 2, cell.position.y, width * share - 8, cell.size.y)
		var color: StringName = &"text" if column < 2 else row.ink if column == 2 else &"muted"
		var smallest := get_theme_font_size(&"font_size", &"Caption")
		write(row.cells[column], place, color, HORIZONTAL_ALIGNMENT_LEFT, &"Caption", smallest)
		left += width * share
	var icon := Rect2(cell.end.x - MORE_WIDTH / 2, cell.get_center().y, 0, 0).grow(ICON / 2)
	draw_texture_rect(row.get("icon", MORE_ICON), icon, false, ink(row.get("icon_ink", &"muted")))
