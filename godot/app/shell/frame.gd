class_name Frame
extends Control
## What surrounds a screen: the four places, as a tab bar or a rail, or else Back.

enum Place { NONE, HOME, LEARN, LIBRARY, STUDY }

const BAR_HEIGHT := 62.0
const RAIL_WIDTH := 92.0
## The side of the corner that Back has, and the header's height.
const CORNER := 48.0

@onready var _places: PanelContainer = %Places
@onready var _tabs: BoxContainer = %Tabs
@onready var _screens: Control = %Screens


func _ready() -> void:
	resized.connect(_arrange)
	_places.minimum_size_changed.connect(_arrange)


func show_place(place: Place, can_go_back: bool) -> void:
	_places.visible = place != Place.NONE
	(%Back as Button).visible = can_go_back and not _places.visible
	for tab: Button in _tabs.get_children():
		tab.set_pressed_no_signal(tab.get_index() + 1 == place)
	_arrange()


func _arrange() -> void:
	var is_rail := size.x > size.y
	_tabs.vertical = is_rail
	_places.position = Vector2.ZERO if is_rail else Vector2(0, size.y - BAR_HEIGHT)
	_places.size = Vector2(RAIL_WIDTH, size.y) if is_rail else Vector2(size.x, BAR_HEIGHT)
	_screens.offset_left = RAIL_WIDTH if _places.visible and is_rail else 0.0
	_screens.offset_bottom = -BAR_HEIGHT if _places.visible and not is_rail else 0.0
