class_name FitLabel
extends Label
## A label that keeps to the room it is given, by shrinking its text.

@export var smallest := Fit.SMALLEST


# Whatever changes the text, its room or its theme also redraws it.
func _draw() -> void:
	_fit.call_deferred()


func _fit() -> void:
	if is_inside_tree():
		var room := size - get_theme_stylebox(&"normal").get_minimum_size()
		var wraps := autowrap_mode != TextServer.AUTOWRAP_OFF
		Fit.shrink(self, text, room if wraps else Vector2(room.x, INF), wraps, smallest)
