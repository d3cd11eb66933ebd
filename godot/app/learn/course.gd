@tool
class_name Course
extends VBoxContainer
## One unit of the path: a few lessons on a winding trail, with the player's next one lit.

## By its place among all the lessons.
signal chosen(lesson: int)

const TILE := preload("res://app/widgets/tile.tscn")
## How far each stop is indented, in steps, so that the trail winds.
const WINDING: Array[int] = [0, 1, 2, 1]
const STEP := 26
const TRAIL_WIDTH := 5.0

@export var title := ""
## The ids of its first lesson and its last.
@export var first := ""
@export var last := ""

var _heading := Label.new()
var _stops: Array[Tile] = []


func _init() -> void:
	_heading.theme_type_variation = &"Section"
	add_child(_heading)
	add_theme_constant_override(&"separation", 4)


func _ready() -> void:
	_heading.text = title


## The trail runs from stone to stone, and is green where both ends are done.
func _draw() -> void:
	var to_own := get_global_transform().affine_inverse()
	for index in range(1, _stops.size()):
		var ends := _stops.slice(index - 1, index + 1)
		var points := PackedVector2Array()
		for stop: Tile in ends:
			points.append(to_own * stop.emblem.get_global_rect().get_center())
		var is_done := ends.all(func(stop: Tile) -> bool: return stop.is_done)
		var ink := get_theme_color(&"good" if is_done else &"line", &"Palette")
		draw_line(points[0], points[1], ink, TRAIL_WIDTH, true)


## [param next] is the place of the lesson to light.
func show_lessons(all: Array[XiangqiLessonInfo], next: int, app: App) -> void:
	var ids := all.map(func(lesson: XiangqiLessonInfo) -> String: return lesson.id)
	var places := range(ids.find(first), ids.find(last) + 1)
	var done := 0
	for index in places.size():
		var place: int = places[index]
		if index == _stops.size():
			_add_stop(place)
		var stop := _stops[index]
		var is_next := place == next
		stop.title = all[place].title
		stop.detail = all[place].summary
		stop.is_done = app.storage.is_done(all[place].id)
		stop.stars = app.progress.get_stars(all[place].id)
		stop.is_lit = is_next
		stop.flat = not is_next
		stop.emblem.show_stone(app.preferences.look(), all[place].piece)
		done += int(stop.is_done)
	_heading.text = "%s · %s" % [tr(title), Words.share(done, places.size())]
	queue_redraw()


func _add_stop(place: int) -> void:
	var indent := MarginContainer.new()
	var steps := WINDING[_stops.size() % WINDING.size()]
	indent.add_theme_constant_override(&"margin_left", STEP * steps)
	var stop: Tile = TILE.instantiate()
	stop.pressed.connect(chosen.emit.bind(place))
	indent.add_child(stop)
	add_child(indent)
	stop.emblem.item_rect_changed.connect(queue_redraw)
	indent.item_rect_changed.connect(queue_redraw)
	_stops.append(stop)
