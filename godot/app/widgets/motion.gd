class_name Motion
extends Object
## The small movements that mark a moment. With reduced motion there are none.

static var is_reduced := false


## Has [param control] spring up to its size.
static func pop(control: Control) -> void:
	if not is_reduced:
		control.pivot_offset_ratio = Vector2(0.5, 0.5)
		var tween := control.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
		tween.tween_property(control, "scale", Vector2.ONE, 0.7).from(Vector2(0.5, 0.5))
