class_name Swatch
extends Control
## A corner of a board with a few stones, at the top of a button that chooses them.

const HEIGHT := 48.0
const INSET := 7.0
const ART := "res://addons/xiangqi/art/"
const SAMPLE_FACES: PackedStringArray = [
	"red_horse", "black_chariot", "red_cannon", "black_general", "red_soldier", "red_general"
]
const PLAIN_WOOD := Color("e2b877")

var look: BoardTheme


## Puts one on each button of a choice of boards or of pieces, or brings them up to date.
## [param look_of] gives the [BoardTheme] for one of the choice's values.
static func decorate(choice: Choice, look_of: Callable) -> void:
	for index in choice.buttons.size():
		var button := choice.buttons[index]
		if button.get_child_count() == 0:
			button.add_child(Swatch.new())
		var swatch: Swatch = button.get_child(0)
		swatch.look = look_of.call(choice.values[index])
		swatch.queue_redraw()


## The theme on the chosen button of a decorated [param choice].
static func chosen_look(choice: Choice) -> BoardTheme:
	return (choice.buttons[choice.values.find(choice.value)].get_child(0) as Swatch).look


## A theme with no board, and with only the stones that the first screen shows. Decoding two whole
## themes would delay that screen.
static func sample(pieces: String) -> BoardTheme:
	var few := BoardTheme.new()
	few.stone = load(ART + "stone.svg")
	for face in SAMPLE_FACES:
		few.set(face, load("%s%s/%s.svg" % [ART, pieces, face]))
	return few


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_TOP_WIDE)
	offset_left = INSET
	offset_top = INSET
	offset_right = -INSET
	offset_bottom = INSET + HEIGHT


func _draw() -> void:
	if look.board:
		var wood := look.board.get_size()
		var patch := Rect2(wood * 0.2, size * wood.x * 0.5 / size.x)
		draw_texture_rect_region(look.board, Rect2(Vector2.ZERO, size), patch)
	else:
		draw_rect(Rect2(Vector2.ZERO, size), PLAIN_WOOD)
	# Rectangles, because lines would cost the first screen another shader.
	draw_rect(Rect2(0, HEIGHT / 2, size.x, 1), look.line_color)
	var letters := "NrCk".left(clampi(floori(size.x / 40), 1, 4))
	var pitch := size.x / letters.length()
	for index in letters.length():
		var centre := Vector2((index + 0.5) * pitch, HEIGHT / 2)
		var cell := Rect2(centre, Vector2.ZERO).grow(minf(pitch, HEIGHT - 2) / 2)
		draw_rect(Rect2(centre.x - 0.5, 0, 1, HEIGHT), look.line_color)
		StonePicture.draw_stone(self, look, letters[index], cell)
