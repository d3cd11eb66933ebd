@tool
class_name Tile
extends Button
## A card to tap: a picture, a title, a line about it, and perhaps how much of it is done.

const DONE := preload("res://app/icons/right.svg")
const ONWARD := preload("res://app/icons/next.svg")
const START := preload("res://app/icons/play.svg")

@export var title := "":
	set(to):
		title = to
		_show()
@export var detail := "":
	set(to):
		detail = to
		_show()
@export var picture: Texture2D:
	set(to):
		picture = to
		if is_node_ready():
			emblem.picture = to
## From 0 to 1. Less shows no bar.
@export var share := -1.0:
	set(to):
		share = to
		_show()
@export var is_done := false:
	set(to):
		is_done = to
		_show()
## Any that are earned stand in the place of the tick.
@export var stars := 0:
	set(to):
		stars = to
		_show()
## Marks the one to tap next.
@export var is_lit := false:
	set(to):
		is_lit = to
		_show()

@onready var emblem: Emblem = %Emblem
@onready var _content: Control = %Content


func _ready() -> void:
	emblem.picture = picture
	_content.minimum_size_changed.connect(_follow_content)
	_show()


func _draw() -> void:
	if is_lit:
		var outline := StyleBoxFlat.new()
		outline.draw_center = false
		outline.border_color = get_theme_color(&"accent", &"Palette")
		outline.set_border_width_all(2)
		outline.set_corner_radius_all(14)
		draw_style_box(outline, Rect2(Vector2.ZERO, size))


func _show() -> void:
	if not is_node_ready():
		return
	(%Title as Label).text = title
	(%Detail as Label).text = detail
	(%Detail as Label).visible = detail != ""
	(%Bar as ProgressBar).value = share
	(%Bar as ProgressBar).visible = share >= 0
	(%Mark as Emblem).show_picture(DONE if is_done else ONWARD, &"good" if is_done else &"muted")
	if is_lit:
		(%Mark as Emblem).show_picture(START, &"accent")
	(%Mark as Emblem).visible = stars == 0
	(%Stars as Stars).visible = stars > 0
	(%Stars as Stars).lit = stars
	queue_redraw()
	accessibility_name = title
	accessibility_description = tr("Done") if is_done else detail


func _follow_content() -> void:
	if not Engine.is_editor_hint():
		custom_minimum_size.y = _content.get_combined_minimum_size().y
		_content.set_offsets_preset(PRESET_FULL_RECT)
		_content.offset_bottom = 0
