class_name Keys
extends Object
## Keyboard habits shared by all screens.

## What moves about in a list or a graph.
const STEERING: Array[StringName] = [
	&"ui_left",
	&"ui_right",
	&"ui_up",
	&"ui_down",
	&"ui_page_up",
	&"ui_page_down",
	&"ui_home",
	&"ui_end",
	&"ui_accept",
	&"ui_menu",
	&"delete",
]

## Whether the last press was a key, in which case focus should be seen.
static var in_use := false


## The one of [param actions] whose key has gone down, with just its modifiers; otherwise empty.
static func action_of(event: InputEvent, actions: Array[StringName] = STEERING) -> StringName:
	if event is InputEventKey:
		for action in actions:
			if event.is_action_pressed(action, true, true):
				return action
	return &""


## Does nothing to a control that is hidden or lies under a dialog.
static func focus(control: Control) -> void:
	if control and control.is_visible_in_tree() and control.get_focus_mode_with_override():
		control.grab_focus(not in_use)
