@tool
extends VBoxContainer
## A speaking card that fills a low panel, and makes way for something more in a tall one.

const ROOMY := 300.0
const SPEECH_HEIGHT := 140.0

@export var speech: Control
@export var extra: Control


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED and speech and extra:
		extra.visible = size.y >= ROOMY
		speech.custom_minimum_size.y = SPEECH_HEIGHT if extra.visible else 0.0
		speech.size_flags_vertical = SIZE_FILL if extra.visible else SIZE_EXPAND_FILL
