class_name Appearance
extends Object
## Gives the app its colours and the size of its text.

const TEXT_SCALES := {"normal": 1.0, "large": 1.15, "largest": 1.3}
const TYPE := preload("res://app/theme/type.tres")


static func apply(root: Control, appearance: String, text_size: String) -> void:
	if appearance == "system":
		var is_dark := DisplayServer.is_dark_mode_supported() and DisplayServer.is_dark_mode()
		appearance = "dark" if is_dark else "light"
	var palette: Theme = load("res://app/theme/%s.tres" % appearance)
	if OS.has_feature("mobile"):
		_remove_hover(palette)
	_scale_type(TYPE, TEXT_SCALES[text_size])
	root.theme = palette
	var page := palette.get_color(&"page", &"Palette")
	RenderingServer.set_default_clear_color(page)
	# Android's system bars take this colour.
	DisplayServer.window_set_color(page)


static func _scale_type(type: Theme, scale: float) -> void:
	if type.get_meta(&"scale", 1.0) == scale:
		return
	var designed: Theme = type.get_meta(&"designed", type.duplicate())
	type.set_meta(&"designed", designed)
	type.set_meta(&"scale", scale)
	type.set_block_signals(true)
	type.default_font_size = roundi(designed.default_font_size * scale)
	for style in designed.get_font_size_type_list():
		var size := roundi(designed.get_font_size(&"font_size", style) * scale)
		type.set_font_size(&"font_size", style, size)
	type.set_block_signals(false)
	type.emit_changed()


## A finger never leaves a button as a pointer does, so the last one touched would stay lit.
static func _remove_hover(theme: Theme) -> void:
	for type in theme.get_stylebox_type_list():
		if theme.has_stylebox(&"hover", type) and theme.has_stylebox(&"normal", type):
			theme.set_stylebox(&"hover", type, theme.get_stylebox(&"normal", type))
