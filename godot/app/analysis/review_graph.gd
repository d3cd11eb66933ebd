class_name ReviewGraph
extends Control
## Red's winning chances over a game, with its lapses. A tap goes to that move.

signal ply_chosen(ply: int)

const INSET := 5.0

var _chances := PackedFloat32Array()
var _inks: Dictionary[int, StringName] = {}
var _current := 0


func _gui_input(event: InputEvent) -> void:
	var pointer := event as InputEventMouse
	var steps := {&"ui_left": -1, &"ui_right": 1}
	if (
		pointer and pointer.button_mask & MOUSE_BUTTON_MASK_LEFT
		or (
			pointer is InputEventMouseButton
			and event.is_pressed()
			and (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT
		)
	):
		_choose(roundi((pointer.position.x - INSET) / (size.x - 2 * INSET) * (_chances.size() - 1)))
	elif steps.has(Keys.action_of(event)):
		_choose(_current + steps[Keys.action_of(event)])


func _draw() -> void:
	if _chances.size() < 2:
		return
	var whole := Rect2(Vector2.ZERO, size)
	draw_style_box(get_theme_stylebox(&"background", &"ProgressBar"), whole)
	var curve := PackedVector2Array()
	for ply in _chances.size():
		curve.append(_point(ply))
	for ply in range(1, curve.size()):
		_shade(curve[ply - 1], curve[ply])
	draw_line(Vector2(0, size.y / 2), Vector2(size.x, size.y / 2), _ink(&"line"))
	draw_polyline(curve, _ink(&"text"), 1, true)
	if _current >= 0:
		draw_line(
			Vector2(curve[_current].x, 0), Vector2(curve[_current].x, size.y), _ink(&"focus"), 2
		)
	for ply in _inks:
		draw_circle(curve[ply], 4.5, _ink(&"card"), true, -1, true)
		draw_circle(curve[ply], 3.2, _ink(_inks[ply]), true, -1, true)
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"List"), whole)


## [param inks] are the palette colours of the plies that get a dot.
func show_game(chances: PackedFloat32Array, inks: Dictionary[int, StringName]) -> void:
	_chances = chances
	_inks = inks
	mark(-1)


## -1 marks no move.
func mark(ply: int) -> void:
	_current = mini(ply, _chances.size() - 1)
	queue_redraw()


func _choose(ply: int) -> void:
	accept_event()
	if ply != _current:
		ply_chosen.emit(clampi(ply, 0, _chances.size() - 1))


func _point(ply: int) -> Vector2:
	var share := Vector2(float(ply) / (_chances.size() - 1), 1 - _chances[ply])
	return Vector2.ONE * INSET + share * (size - Vector2.ONE * 2 * INSET)


## Fills from the curve to the middle, red where Red leads.
func _shade(from: Vector2, to: Vector2) -> void:
	var middle := size.y / 2
	if (from.y - middle) * (to.y - middle) < -0.01:
		var crossing := Vector2(remap(middle, from.y, to.y, from.x, to.x), middle)
		_shade(from, crossing)
		_shade(crossing, to)
		return
	var color := Color(_ink(&"red" if from.y + to.y < size.y else &"black"), 0.45)
	draw_primitive([from, to, Vector2(to.x, middle), Vector2(from.x, middle)], [color], [])


func _ink(color: StringName) -> Color:
	return get_theme_color(color, &"Palette")
