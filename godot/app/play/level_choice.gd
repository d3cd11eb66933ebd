@tool
class_name LevelChoice
extends Choice
## The computer's levels, chosen by their faces. Those that have been beaten have a tick.

@export var face_size := 48.0


func _ready() -> void:
	super()
	for index in buttons.size():
		var button := buttons[index]
		button.text = ""
		button.icon = Opponents.face(index + 1)
		button.expand_icon = true
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.custom_minimum_size.y = face_size
		button.size_flags_vertical = SIZE_EXPAND_FILL
		button.add_child(_make_badge())


func show_progress(progress: XiangqiProgress) -> void:
	for index in buttons.size():
		var tick := " ✓" if progress.has_beaten(index + 1) else ""
		(buttons[index].get_child(0) as Label).text = str(index + 1) + tick
		buttons[index].accessibility_name = Opponents.full_name(index + 1)
		buttons[index].tooltip_text = Opponents.full_name(index + 1)


func _make_badge() -> Label:
	var badge := Label.new()
	badge.theme_type_variation = &"Badge"
	badge.grow_horizontal = GROW_DIRECTION_BEGIN
	badge.grow_vertical = GROW_DIRECTION_BEGIN
	badge.set_anchors_preset(PRESET_BOTTOM_RIGHT)
	return badge
