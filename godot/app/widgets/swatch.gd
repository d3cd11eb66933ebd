class_name Swatch
extends Control
## A corner of a board with a few stones, at the top of a button that chooses them.

const HEIGHT := 48.0
const INSET := 7.0

var look: BoardTheme


## Puts one on each button of a choice of boards or of pieces, or brings them up to date.
static func decorate(choice: Choice, preferences: Preferences) -> void:
	for index in choice.buttons.size():
		var button := choice.buttons[index]
		if button.get_child_count() == 0:
			button.add_child(Swatch.new())
		var swatch: Swatch = button.get_child(0)
		var option: String = choice.values[index]
		swatch.look = (
			preferences.look(option) if choice.setting == "board" else preferences.look("", option)
		)
		swatch.queue_redraw()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_TOP_WIDE)
	offset_left = INSET
	offset_top = INSET
	offset_right = -INSET
	offset_bottom = INSET + HEIGHT


func _draw() -> void:
	var wood := look.board.get_size()
	var patch := Rect2(wood * 0.2, size * wood.x * 0.5 / size.x)
	draw_texture_rect_region(look.board, Rect2(Vector2.ZERO, size), patch)
	# Rectangles, because lines would cost the first screen another shader.
	draw_rect(Rect2(0, HEIGHT / 2, size.x, 1), look.line_color)
	var letters := "NrCk".left(clampi(floori(size.x / 40), 1, 4))
	var pitch := size.x / letters.length()
	for index in letters.length():
		var centre := Vector2((index + 0.5) * pitch, HEIGHT / 2)
		var cell := Rect2(centre, Vector2.ZERO).grow(minf(pitch, HEIGHT - 2) / 2)
		draw_rect(Rect2(centre.x - 0.5, 0, 1, HEIGHT), look.line_color)
		StonePicture.draw_stone(self, look, letters[index], cell)
