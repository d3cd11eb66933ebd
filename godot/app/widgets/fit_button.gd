class_name FitButton
extends Button
## A button that keeps to the room it is given, by shrinking its text.

const TOUCH_SIZE := 44.0


func _init() -> void:
	clip_text = true
	# An exported scene has set its own size by now.
	custom_minimum_size = custom_minimum_size.maxf(TOUCH_SIZE)
	# So that a drag that begins on it scrolls its page.
	mouse_filter = MOUSE_FILTER_PASS


# Whatever changes the text, its room or its theme also redraws it.
func _draw() -> void:
	_fit.call_deferred()


## The width that is left for the text.
func text_room() -> float:
	var room := size.x - get_theme_stylebox(&"normal").get_minimum_size().x
	if is_class("CheckButton") or icon and vertical_icon_alignment == VERTICAL_ALIGNMENT_CENTER:
		room -= get_theme_constant(&"icon_max_width") + get_theme_constant(&"h_separation")
	return room


func _fit() -> void:
	if is_inside_tree():
		Fit.shrink(self, text, Vector2(text_room(), maxf(custom_minimum_size.y, TOUCH_SIZE)), false)
