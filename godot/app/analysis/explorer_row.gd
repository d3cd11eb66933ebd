class_name ExplorerRow
extends Button
## A move, how many games played it, and a bar of how they ended.

const BAR_HEIGHT := 20.0
const BAR_SHARE := 0.5
const DRAW_FILL := Color("cfc5b6")
## For Red's wins, the draws and Black's wins.
const FILLS: Array[Color] = [EvalBar.RED, DRAW_FILL, EvalBar.BLACK]

var move: XiangqiExplorerMove:
	set(to):
		move = to
		text = move.name
		var figures := tr("{games} games: Red won {red}, {draws} drawn, Black won {black}")
		accessibility_description = figures.format(
			{"games": move.games, "red": move.red, "draws": move.draws, "black": move.black}
		)
		tooltip_text = accessibility_description
		queue_redraw()


func _init() -> void:
	theme_type_variation = &"FlatButton"
	alignment = HORIZONTAL_ALIGNMENT_LEFT
	custom_minimum_size.y = FitButton.TOUCH_SIZE
	mouse_filter = MOUSE_FILTER_PASS
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED


func _draw() -> void:
	var part := Rect2(size.x * (1 - BAR_SHARE), (size.y - BAR_HEIGHT) / 2, 0, BAR_HEIGHT)
	var counted := Rect2(0, part.position.y, part.position.x - 8, BAR_HEIGHT)
	_write(
		str(move.games), counted, get_theme_color(&"muted", &"Palette"), HORIZONTAL_ALIGNMENT_RIGHT
	)
	var decided: float = maxi(move.red + move.draws + move.black, 1)
	var counts: Array[int] = [move.red, move.draws, move.black]
	for result in counts.size():
		part.size.x = (size.x * BAR_SHARE - 8) * counts[result] / decided
		draw_rect(part, FILLS[result])
		if part.size.x >= 30:
			var ink := Color.BLACK if FILLS[result] == DRAW_FILL else Color.WHITE
			_write(
				"%.0f%%" % (100 * counts[result] / decided), part, ink, HORIZONTAL_ALIGNMENT_CENTER
			)
		part.position.x = part.end.x


func _write(words: String, cell: Rect2, color: Color, align: HorizontalAlignment) -> void:
	var start := Vector2(cell.position.x, cell.get_center().y + 4.5)
	draw_string(get_theme_default_font(), start, words, align, cell.size.x, 12, color)
