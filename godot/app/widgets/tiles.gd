@tool
class_name Tiles
extends GridContainer
## Tiles in as many columns as there is room for.

const NARROWEST := 320.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED:
		columns = clampi(floori(size.x / NARROWEST), 1, 2)
