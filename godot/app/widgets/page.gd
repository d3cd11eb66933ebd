@tool
class_name Page
extends Container
## Centres a column that is no wider than is comfortable to read.

const MARGIN := 12.0

@export var widest := 860.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN:
		var width := minf(size.x - 2 * MARGIN, widest)
		var foot := MARGIN * (2.0 if size.y > 700 and size.x > 600 else 0.67)
		for child: Control in get_children():
			fit_child_in_rect(child, Rect2(roundf((size.x - width) / 2), 0, width, size.y - foot))
