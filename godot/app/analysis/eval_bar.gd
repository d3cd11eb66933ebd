class_name EvalBar
extends Control
## Red's winning chances as its share of a bar.

const RED := Color("c0392b")
const BLACK := Color("45403b")

## From 0 to 1, or negative while nothing is known.
var chances := -1.0:
	set(to):
		chances = to
		queue_redraw()
## Whether Red's end of an upright bar is the top.
var flipped := false


func _draw() -> void:
	var whole := Rect2(Vector2.ZERO, size)
	if chances < 0:
		return
	var axis := size.max_axis_index()
	var red := whole
	red.size[axis] *= chances
	if axis == Vector2.AXIS_Y and not flipped:
		red.position.y = size.y - red.size.y
	_fill(whole, BLACK)
	_fill(red, RED)
	var middle := whole
	middle.position[axis] = size[axis] / 2 - 1
	middle.size[axis] = 2
	draw_rect(middle, get_theme_color(&"page", &"Palette"))


func _fill(rect: Rect2, color: Color) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = color
	box.set_corner_radius_all(4)
	draw_style_box(box, rect)
