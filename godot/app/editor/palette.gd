@tool
extends Container
## The editor's tools, in rows of eight where those fit and else in as many as do.

const SIDE := 44.0
const ROW := 8


func _notification(what: int) -> void:
	if what != NOTIFICATION_SORT_CHILDREN:
		return
	var columns := clampi(floori(size.x / SIDE), 1, ROW)
	var cell := Vector2(
		size.x / columns, clampf(size.x / columns, SIDE, 54) if size.x > 400 else SIDE
	)
	for tool: Control in get_children():
		var place := Vector2(tool.get_index() % columns, floorf(float(tool.get_index()) / columns))
		fit_child_in_rect(tool, Rect2(place * cell, cell))
	custom_minimum_size.y = ceilf(float(get_child_count()) / columns) * cell.y
