@tool
class_name Stars
extends Control
## Three stars, of which those that are earned light up one after another.

const MOST := 3
const GOLD := Color("#f2b01e")
const SECONDS_EACH := 0.3

## How many are lit. The one that is lighting up counts in part.
var lit := 0.0:
	set(to):
		lit = to
		queue_redraw()

var _tween: Tween


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	var radius := minf(size.x / (2 * MOST), size.y / 2.6)
	for index in MOST:
		var rise := radius * (-0.3 if index == 1 else 0.3)
		var centre := size / 2 + Vector2(2 * radius * (index - 1), rise)
		_draw_star(centre, radius, get_theme_color(&"line", &"Palette"))
		var share := clampf(lit - index, 0, 1)
		if share > 0.1:
			_draw_star(centre, radius * (share + 0.6 * sin(PI * share)), GOLD)


func light(count: int) -> void:
	if _tween:
		_tween.kill()
	lit = count if Motion.is_reduced else 0
	if not Motion.is_reduced:
		_tween = create_tween()
		_tween.tween_property(self, "lit", float(count), count * SECONDS_EACH)


func _draw_star(centre: Vector2, radius: float, colour: Color) -> void:
	var points := PackedVector2Array()
	for corner in 10:
		var reach := radius * (0.5 if corner % 2 else 1.0)
		points.append(centre + Vector2.UP.rotated(TAU * corner / 10) * reach)
	draw_colored_polygon(points, colour)
	points.append(points[0])
	draw_polyline(points, colour.darkened(0.25), 1.0, true)
