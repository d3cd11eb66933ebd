class_name SteadyScroll
extends ScrollContainer
## A scrolling page whose layout always settles.
##
## The bar narrows wrapped text, which grows a moment later. On a page that only just fits, the two
## can chase each other within one frame until Godot aborts. Then the bar stays for that frame.

const MOST_FLIPS := 8

var _frame := 0
var _flips := 0


func _ready() -> void:
	get_v_scroll_bar().visibility_changed.connect(_count_flip)


func _count_flip() -> void:
	_flips = _flips + 1 if _frame == Engine.get_process_frames() else 1
	_frame = Engine.get_process_frames()
	if _flips >= MOST_FLIPS and vertical_scroll_mode == SCROLL_MODE_AUTO and is_inside_tree():
		vertical_scroll_mode = SCROLL_MODE_SHOW_ALWAYS
		get_tree().process_frame.connect(_release, CONNECT_ONE_SHOT)


func _release() -> void:
	vertical_scroll_mode = SCROLL_MODE_AUTO
