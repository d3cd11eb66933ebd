class_name UnseenPieces
extends Control
## In Jieqi: how many of each kind may still be under a cover, for both sides.

signal tapped

const KINDS := "RNCPAB"
const FADED := Color(1, 1, 1, 0.22)

@export var board: GameMain

## Whose knowledge it shows. Without one, that of the person at the board.
var viewer := "":
	set(to):
		viewer = to
		_count()
## Whether each side has a row of its own.
var is_stacked := false:
	set(to):
		is_stacked = to
		custom_minimum_size.y = 88 if to else 34
		queue_redraw()

## The far side's letters, then the near side's.
var _pools := PackedStringArray(["", ""])


func _ready() -> void:
	mouse_filter = MOUSE_FILTER_PASS
	tooltip_text = tr("What may be under the covers")
	is_stacked = is_stacked
	board.changed.connect(_count)
	_count()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT and not click.pressed:
		tapped.emit()


func _draw() -> void:
	var columns := KINDS.length() * (1 if is_stacked else 2)
	var rows := 2 if is_stacked else 1
	var gap := 0.0 if is_stacked else 8.0
	var cell := Vector2(minf((size.x - gap) / columns, 56), size.y / rows)
	var left := (size.x - gap - cell.x * columns) / 2
	for index in 2:
		var is_red := board.flipped == (index == 0)
		var kinds := KINDS if is_red else KINDS.to_lower()
		var first := Vector2(0, cell.y) if is_stacked else Vector2(cell.x * KINDS.length() + gap, 0)
		for place in kinds.length():
			var corner := Vector2(left + place * cell.x, 0) + first * index
			_draw_kind(kinds[place], _pools[index].count(kinds[place]), Rect2(corner, cell))


func _draw_kind(letter: String, count: int, cell: Rect2) -> void:
	var width := minf(cell.size.x, cell.size.y)
	var stone := Rect2(cell.get_center(), Vector2.ZERO).grow(width / 2)
	for texture: Texture2D in [board.board_theme.stone, board.board_theme.get_face(letter)]:
		draw_texture_rect(texture, stone, false, Color.WHITE if count else FADED)
	if count == 0:
		return
	var font := get_theme_font(&"font", &"Label")
	var font_size := roundi(clampf(width * 0.34, 11, 14))
	var centre := Vector2(stone.end.x - font_size * 0.55, cell.end.y - font_size * 0.6)
	draw_circle(centre, font_size * 0.6, get_theme_color(&"text", &"Palette"), true, -1, true)
	var baseline := centre + Vector2(-font_size, font_size * 0.36)
	var ink := get_theme_color(&"page", &"Palette")
	draw_string(
		font, baseline, str(count), HORIZONTAL_ALIGNMENT_CENTER, font_size * 2, font_size, ink
	)


func _count() -> void:
	if not is_node_ready() or board.rule_set != Xiangqi.RULES_JIEQI:
		return
	var near := Xiangqi.BLACK if board.flipped else Xiangqi.RED
	_pools = [board.get_unseen(Words.other(near), viewer), board.get_unseen(near, viewer)]
	accessibility_name = "%s: %s" % [tr("What may be under the covers"), " ".join(_pools)]
	queue_redraw()
