class_name Fit
extends Object
## Shrinks text that would not fit its place, as a long translation at a large size may not.

const SMALLEST := 11
const WRAPPING := (
	TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_ADAPTIVE
)


## A width of -1 breaks lines only where the text does.
static func extent(font: Font, text: String, font_size: int, width: float) -> Vector2:
	return font.get_multiline_string_size(
		text, HORIZONTAL_ALIGNMENT_LEFT, width, font_size, -1, WRAPPING
	)


## The size that the theme asks for, whatever the control has been shrunk to.
static func designed_size(control: Control) -> int:
	var style := control.theme_type_variation
	var parent := control.get_parent_control()
	return (parent if parent else control).get_theme_font_size(
		&"font_size", style if style else &"Label"
	)


static func shrink(
	control: Control, text: String, room: Vector2, wraps: bool, smallest := SMALLEST
) -> void:
	var font := control.get_theme_font(&"font")
	var font_size := designed_size(control)
	while font_size > smallest:
		var needed := extent(font, control.atr(text), font_size, room.x if wraps else -1.0)
		if needed.x <= room.x and needed.y <= room.y:
			break
		font_size -= 1
	set_size(control, font_size)


static func set_size(control: Control, font_size: int) -> void:
	if font_size != control.get_theme_font_size(&"font_size"):
		control.add_theme_font_size_override(&"font_size", font_size)
