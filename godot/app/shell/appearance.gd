class_name Appearance
extends Object
## Gives the app its colours and the size of its text.

const TEXT_SCALES := {"normal": 1.0, "large": 1.15, "largest": 1.3}
const TYPE := preload("res://app/theme/type.tres")
const FULL_FONT := "res://app/font/han.otf"


static func apply(root: Control, appearance: String, text_size: String) -> void:
	if appearance == "system":
		appearance = "dark" if Device.is_dark() else "light"
	var palette: Theme = load("res://app/theme/%s.tres" % appearance)
	if Device.is_handheld():
		_remove_hover(palette)
	_scale_type(TYPE, TEXT_SCALES[text_size])
	root.theme = palette
	var page := palette.get_color(&"page", &"Palette")
	RenderingServer.set_default_clear_color(page)
	Device.set_colour(page)


## The theme's font has only the app's own characters, so that a browser can start without the
## rest. This gives it the content of [constant FULL_FONT].
static func add_rare_characters(full_font: PackedByteArray) -> void:
	var font: FontFile = load("res://app/font/han_common.otf")
	if full_font.size() > font.data.size():
		font.data = full_font
		font.emit_changed()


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
