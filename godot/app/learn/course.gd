@tool
class_name Course
extends VBoxContainer
## The lessons of one course, under its name.

## By its place among all the lessons.
signal chosen(lesson: int)

const TILE := preload("res://app/widgets/tile.tscn")

@export var title := ""
@export var course := ""

var _heading := Label.new()
var _tiles := Tiles.new()


func _init() -> void:
	_heading.theme_type_variation = &"Section"
	_tiles.add_theme_constant_override(&"h_separation", 8)
	_tiles.add_theme_constant_override(&"v_separation", 8)
	add_child(_heading)
	add_child(_tiles)


func _ready() -> void:
	_heading.text = title


func show_lessons(all: Array[XiangqiLessonInfo], app: App) -> void:
	var own: Array[XiangqiLessonInfo] = all.filter(
		func(lesson: XiangqiLessonInfo) -> bool: return lesson.course == course
	)
	var tally := app.progress.count_lessons(course)
	var look := app.preferences.look()
	_heading.text = "%s · %s" % [tr(title), Words.share(tally.done, tally.total)]
	for index in own.size():
		if index == _tiles.get_child_count():
			var added: Tile = TILE.instantiate()
			added.pressed.connect(chosen.emit.bind(all.find(own[index])))
			_tiles.add_child(added)
		var tile: Tile = _tiles.get_child(index)
		tile.title = own[index].title
		tile.detail = own[index].summary
		tile.is_done = app.storage.is_done(own[index].id)
		tile.emblem.show_stone(look, own[index].piece)
