class_name RatingGraph
extends Control
## A rating after each game or puzzle, with its highest and lowest.

const INSET := 10.0
const AXIS := 46.0
const MOST_POINTS := 200
const TEXT_SIZE := 12

var history := PackedFloat32Array():
	set(to):
		history = to.slice(-MOST_POINTS)
		queue_redraw()


func _draw() -> void:
	if history.size() < 2:
		return
	draw_style_box(get_theme_stylebox(&"background", &"ProgressBar"), Rect2(Vector2.ZERO, size))
	var lowest: float = Array(history).min()
	var highest := maxf(Array(history).max(), lowest + 1)
	var curve := PackedVector2Array()
	for index in history.size():
		var x := remap(index, 0, history.size() - 1, AXIS, size.x - INSET)
		curve.append(Vector2(x, _height(history[index], lowest, highest)))
	var accent := get_theme_color(&"accent", &"Palette")
	draw_polyline(curve, accent, 2, true)
	draw_circle(curve[-1], 4, accent, true, -1, true)
	for mark: float in [lowest, highest]:
		var at := Vector2(INSET, _height(mark, lowest, highest) + TEXT_SIZE / 3.0)
		var ink := get_theme_color(&"text", &"Palette")
		var font := get_theme_default_font()
		draw_string(font, at, str(roundi(mark)), HORIZONTAL_ALIGNMENT_LEFT, -1, TEXT_SIZE, ink)


func _height(rating: float, lowest: float, highest: float) -> float:
	return remap(rating, lowest, highest, size.y - INSET, INSET)
