extends PanelContainer
## A panel that shows more when it has the height, as it does beside a board.

const ROOMY := 400.0

@export var extra: Control


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED and extra:
		extra.visible = size.y >= ROOMY
