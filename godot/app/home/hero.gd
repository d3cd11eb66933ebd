class_name Hero
extends Button
## A card that shows a position: small beside its words, or as large as the card over them.

const PADDING := 12.0
const LEAST_HEIGHT := 150.0
const CAPTION_HEIGHT := 84.0
const INVITATION := preload("res://app/icons/play.svg")
const INVITATION_REACH := 24.0

## Whether it has a red mark in its corner, as the thing to tap next.
var invites := false:
	set(to):
		invites = to
		_arrange()
		queue_redraw()

@onready var board: GameMain = %Board
@onready var _words: Control = %Words


func _ready() -> void:
	resized.connect(_arrange)
	_arrange()


func _draw() -> void:
	if invites:
		var centre := size - Vector2.ONE * (PADDING + INVITATION_REACH)
		var icon_place := Rect2(centre, Vector2.ZERO).grow(INVITATION_REACH / 2)
		var ink := get_theme_color(&"font_color", &"PrimaryButton")
		draw_style_box(
			get_theme_stylebox(&"normal", &"PrimaryButton"),
			Rect2(centre, Vector2.ZERO).grow(INVITATION_REACH)
		)
		draw_texture_rect(INVITATION, icon_place, false, ink)


func show_position(fen: String, flipped: bool, is_jieqi := false) -> void:
	board.sound = false
	board.slide_time = 0
	board.flipped = flipped
	board.rule_set = Xiangqi.RULES_JIEQI if is_jieqi else Xiangqi.RULES_STANDARD
	if is_jieqi:
		board.load_fen(fen)
	else:
		board.edit_position(fen)


func describe(kind: String, title: String, note: String) -> void:
	(%Kind as Label).text = kind
	(%Title as Label).text = title
	(%Note as Label).text = note
	accessibility_name = kind
	accessibility_description = title


func _arrange() -> void:
	var room := Rect2(Vector2.ZERO, size).grow(-PADDING)
	var beside := minf(room.size.y, room.size.x * 0.5 / GameMain.get_aspect())
	var over := minf(room.size.y - CAPTION_HEIGHT, room.size.x / GameMain.get_aspect())
	var reserved := 2 * INVITATION_REACH if invites else 0.0
	board.position = room.position
	if over > beside * 1.15:
		board.size = room.size - Vector2(0, CAPTION_HEIGHT)
		room = room.grow_individual(-reserved, -board.size.y - 6, -reserved, 0)
	else:
		board.size = Vector2(beside * GameMain.get_aspect(), room.size.y)
		room = room.grow_side(SIDE_LEFT, -board.size.x - PADDING)
		room = room.grow_individual(0, -1, 0, -1 - reserved).intersection(
			Rect2(0, (size.y - reserved) / 2 - 62, size.x, 124)
		)
	for label: Label in _words.get_children():
		label.horizontal_alignment = (
			HORIZONTAL_ALIGNMENT_CENTER if over > beside * 1.15 else HORIZONTAL_ALIGNMENT_LEFT
		)
	_words.position = room.position
	_words.size = room.size
