@tool
extends "board_canvas.gd"
## The lines, the river's inscription and the file numbers or coordinates.

const FILES := "abcdefghi"
const RED_NUMBERS := "九八七六五四三二一"
const BLACK_NUMBERS := "123456789"
const STARTING_POINTS: PackedStringArray = [
	"b2", "h2", "b7", "h7", "a3", "c3", "e3", "g3", "i3", "a6", "c6", "e6", "g6", "i6"
]
const PALACE_DIAGONALS: PackedStringArray = ["d0f2", "f0d2", "d9f7", "f9d7"]
const FINE := 0.023


func _ready() -> void:
	board.stones_changed.connect(_on_stones_changed)


func _on_stones_changed(animate: bool) -> void:
	if not animate:
		queue_redraw()


func _paint() -> void:
	for rank in 10:
		_rule(point("a%d" % rank), point("i%d" % rank), FINE)
	for file in FILES:
		_rule(point(file + "0"), point(file + "4"), FINE)
		_rule(point(file + "5"), point(file + "9"), FINE)
	_frame(box("a0", "i9"), FINE)
	_frame(box("a0", "i9").grow(pitch * 0.1), FINE * 2.4)
	for ends in PALACE_DIAGONALS:
		line(point(ends.left(2)), point(ends.right(2)), look.line_color, FINE * 0.5)
	for square in STARTING_POINTS:
		_mark_starting_point(point(square))
	if look.font:
		_inscribe()
		_number_files()
		if board.show_coordinates:
			_number_ranks()


## A straight line on whole screen pixels, so that all lines look equally fine.
func _rule(from: Vector2, to: Vector2, width: float) -> void:
	var unit := pixel()
	var thickness := maxf(1, roundf(width * pitch / unit)) * unit
	var origin := get_global_transform_with_canvas().affine_inverse().origin
	var span := Rect2(from, Vector2.ZERO).expand(to)
	var inset := origin + Vector2.ONE * thickness / 2
	var start := (span.position - inset).snappedf(unit) + origin
	var end := (span.end - inset).snappedf(unit) + origin + Vector2.ONE * thickness
	draw_rect(Rect2(start, end - start), look.line_color)


func _frame(rect: Rect2, width: float) -> void:
	for corner: Vector2 in [
		Vector2(rect.position.x, rect.end.y), Vector2(rect.end.x, rect.position.y)
	]:
		_rule(rect.position, corner, width)
		_rule(rect.end, corner, width)


func _mark_starting_point(at: Vector2) -> void:
	for toward: Vector2 in [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1), Vector2(-1, -1)]:
		var corner := at + toward * pitch * 0.08
		if box("a0", "i9").has_point(corner):
			_rule(corner, corner + Vector2(toward.x, 0) * pitch * 0.15, FINE)
			_rule(corner, corner + Vector2(0, toward.y) * pitch * 0.15, FINE)


func _inscribe() -> void:
	var count := look.inscription.length()
	var left := ceili(count / 2.0)
	var step := minf(1, 3.0 / maxi(left, 1))
	for index in count:
		var is_left := index < left
		var place := index - (left - 1) / 2.0 if is_left else index - (left + count - 1) / 2.0
		var offset := place * step + (-2 if is_left else 2)
		_letter(
			look.inscription[index],
			board.size / 2 + Vector2(offset * pitch, 0),
			minf(0.62, step),
			board.face_to_face and not is_left
		)


func _number_files() -> void:
	var outward := (point("a0") - point("a1")) * 0.665
	var red_is_far := board.face_to_face and board.flipped
	var black_is_far := board.face_to_face and not board.flipped
	for index in 9:
		var file := FILES[index]
		var red := BLACK_NUMBERS[8 - index] if look.western_numerals else RED_NUMBERS[index]
		var black := BLACK_NUMBERS[index]
		if board.show_coordinates:
			# Small letters sit low on their line.
			var lift := Vector2.UP * pitch * 0.04
			for edge: Array in [["0", outward, red_is_far], ["9", -outward, black_is_far]]:
				var at: Vector2 = point(file + edge[0]) + edge[1] + (-lift if edge[2] else lift)
				_letter(file, at, 0.29, edge[2])
		else:
			_letter(red, point(file + "0") + outward, 0.25, red_is_far)
			_letter(black, point(file + "9") - outward, 0.27, black_is_far)


func _number_ranks() -> void:
	var outward := (point("a0") - point("b0")) * 0.548
	for rank in 10:
		for at: Vector2 in [point("a%d" % rank) + outward, point("i%d" % rank) - outward]:
			_letter(str(rank), at, 0.235, board.face_to_face and at.x > board.size.x / 2)


func _letter(text: String, centre: Vector2, height: float, upside_down: bool) -> void:
	var font_size := maxi(1, roundi(height * pitch))
	var width := look.font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	draw_set_transform(centre, PI if upside_down else 0.0)
	var baseline := Vector2(-width / 2, font_size * 0.36)
	draw_string(
		look.font, baseline, text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, look.line_color
	)
	draw_set_transform(Vector2.ZERO)
