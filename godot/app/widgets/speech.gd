@tool
class_name Speech
extends Container
## The card that speaks to the player. Its words shrink to fit, so nothing around it ever moves.

enum Mood { PLAIN, GOOD, BAD }

const PADDING := Vector2(12, 4)
const EMBLEM := 40.0
const STARS_WIDTH := 84.0
const STYLES: Array[StringName] = [&"plain", &"good", &"bad"]
const INKS: Array[StringName] = [&"text", &"good", &"accent"]
const SCALES: Array[float] = [1.15, 1.0, 0.93, 0.86, 0.8, 0.73, 0.66, 0.6, 0.53]
## Below this size of text, what is only [i]more[/i] is left out.
const COMFORTABLE := 13

@export var headline := "":
	set(to):
		headline = to
		queue_sort()
@export var detail := "":
	set(to):
		detail = to
		queue_sort()

var mood := Mood.PLAIN

var _more := ""

@onready var emblem: Emblem = %Emblem
@onready var _stars: Stars = %Stars
@onready var _labels: Array[Label] = [%Headline, %Detail]


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN and is_node_ready():
		_arrange()


func _draw() -> void:
	draw_style_box(get_theme_stylebox(STYLES[mood], &"Speech"), Rect2(Vector2.ZERO, size))


## A good or bad mood brings its own icon. [param more] is added to the detail if there is room.
func say(new_headline: String, new_detail := "", new_mood := Mood.PLAIN, more := "") -> void:
	headline = new_headline
	detail = new_detail
	mood = new_mood
	_more = more
	accessibility_name = "%s %s" % [headline, detail]
	_stars.hide()
	emblem.show()
	if mood != Mood.PLAIN:
		show_icon("right" if mood == Mood.GOOD else "wrong")
	queue_redraw()


## Puts stars in the icon's place, until the next [method say].
func show_stars(count: int) -> void:
	emblem.hide()
	_stars.show()
	_stars.light(count)


func show_icon(icon: String) -> void:
	emblem.show_picture(load("res://app/icons/%s.svg" % icon), INKS[mood])


func _arrange() -> void:
	var side := minf(EMBLEM, size.y - 2 * PADDING.y)
	var left := PADDING.x + (STARS_WIDTH if _stars.visible else side) + 10
	var room := size - Vector2(left + PADDING.x, 2 * PADDING.y)
	fit_child_in_rect(emblem, Rect2(PADDING.x, (size.y - side) / 2, side, side))
	fit_child_in_rect(_stars, Rect2(PADDING.x, (size.y - side) / 2, STARS_WIDTH, side))
	var texts := PackedStringArray(
		[headline, (detail + " " + _more).replace("。 ", "。").strip_edges()]
	)
	var sizes := _sizes(texts, room)
	if _more and sizes[1] < COMFORTABLE:
		texts[1] = detail
		sizes = _sizes(texts, room)
	for index in 2:
		texts[index] = _without_orphan(index, texts[index], sizes[index], room.x)
	var top := roundf((size.y - _height(texts, sizes, room.x)) / 2)
	for index in 2:
		var height := _height_of(index, texts[index], sizes[index], room.x)
		_labels[index].text = texts[index]
		_labels[index].visible = texts[index] != ""
		Fit.set_size(_labels[index], sizes[index])
		fit_child_in_rect(_labels[index], Rect2(left, top, room.x, height))
		top += height
	var color := get_theme_color(INKS[mood], &"Palette")
	if color != _labels[0].get_theme_color(&"font_color") and not Engine.is_editor_hint():
		_labels[0].add_theme_color_override(&"font_color", color)


## Godot's smaller text server, which the web app has, would give a Chinese full stop its own line.
func _without_orphan(index: int, text: String, font_size: int, width: float) -> String:
	var bare := text.trim_suffix("。")
	if bare == text:
		return text
	var height := _height_of(index, text, font_size, width)
	return bare if _height_of(index, bare, font_size, width) < height else text


func _sizes(texts: PackedStringArray, room: Vector2) -> PackedInt32Array:
	var sizes := PackedInt32Array([0, 0])
	for factor in SCALES:
		for index in 2:
			sizes[index] = maxi(roundi(Fit.designed_size(_labels[index]) * factor), Fit.SMALLEST)
		if _height(texts, sizes, room.x) <= room.y * (0.7 if factor > 1 else 1.0):
			break
	return sizes


func _height(texts: PackedStringArray, sizes: PackedInt32Array, width: float) -> float:
	return _height_of(0, texts[0], sizes[0], width) + _height_of(1, texts[1], sizes[1], width)


func _height_of(index: int, text: String, font_size: int, width: float) -> float:
	var font := _labels[index].get_theme_font(&"font")
	return ceilf(Fit.extent(font, text, font_size, floorf(width)).y) if text else 0.0
