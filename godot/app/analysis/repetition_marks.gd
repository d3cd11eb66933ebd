@tool
class_name RepetitionMarks
extends "res://addons/xiangqi/scripts/board_canvas.gd"
## Each move of a repetition as an arrow with its label, and the threat that stands now.

## How far beside its line a move is drawn, in pitches, so that the way back has its own lane.
const LANE := 0.15
const IDLE := Color("4d5866")

var repetition: XiangqiRepetition:
	set(to):
		repetition = to
		queue_redraw()


func _ready() -> void:
	board.changed.connect(queue_redraw)


func _paint() -> void:
	if not repetition:
		return
	if repetition.threat:
		arrow(repetition.threat.left(2), repetition.threat.right(2), look.alert_color, 0.06)
		circle(point(repetition.threat.right(2)), 0.48, look.alert_color, 0.07)
	for index in repetition.moves.size():
		_paint_lane(repetition.moves[index], _color(index))
	var taken: Array[Rect2] = []
	for index in repetition.moves.size():
		taken.append(_paint_label(index, taken))


func _color(index: int) -> Color:
	return look.alert_color.darkened(0.2) if repetition.attacks[index] else IDLE


func _paint_lane(move: String, color: Color) -> void:
	var ahead := point(move.left(2)).direction_to(point(move.right(2))) * pitch
	var aside := ahead.orthogonal() * LANE
	var head := point(move.right(2)) + aside - ahead * 0.2
	line(point(move.left(2)) + aside + ahead * 0.2, head, color, 0.05)
	line(head, head - ahead * 0.22 + aside * 0.9, color, 0.05)


## Beside its lane, on the board, and clear of the labels that are [param taken] already.
func _paint_label(index: int, taken: Array[Rect2]) -> Rect2:
	var move := repetition.moves[index]
	var text := repetition.labels[index]
	var font := board.get_theme_font(&"font", &"Label")
	var font_size := maxi(roundi(pitch * 0.24), 11)
	var extent := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
	extent += Vector2(font_size * 0.7, 2)
	var aside := point(move.left(2)).direction_to(point(move.right(2))).orthogonal()
	var middle := point(move.left(2)).lerp(point(move.right(2)), 0.5)
	var cell := Rect2(
		middle + aside * (extent / 2 + Vector2.ONE * pitch * 0.32) - extent / 2, extent
	)
	var wood := board.get_board_rect()
	# At the edge, or next to the other side's stone, there is room on one side only.
	if not wood.encloses(cell) or cell.intersects(_span(repetition.moves[index - 1])):
		cell.position -= aside * (extent + Vector2.ONE * pitch * 0.64)
	cell.position = cell.position.clamp(wood.position, wood.end - extent)
	var way := 1 if cell.get_center().y < wood.get_center().y else -1
	while taken.any(cell.intersects):
		cell.position.y += way * (extent.y / 2 + 1)
	var pill := StyleBoxFlat.new()
	pill.bg_color = _color(index)
	pill.set_corner_radius_all(font_size)
	draw_style_box(pill, cell)
	var baseline := cell.position + Vector2(0, 1 + font.get_ascent(font_size))
	draw_string(font, baseline, text, HORIZONTAL_ALIGNMENT_CENTER, extent.x, font_size)
	return cell


## The part of the board that a move's stone and its lane take.
func _span(move: String) -> Rect2:
	return Rect2(point(move.left(2)), Vector2.ZERO).expand(point(move.right(2))).grow(pitch * 0.3)
