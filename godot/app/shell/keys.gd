class_name Keys
extends Object
## Keyboard habits shared by all screens.

## Whether the last press was a key, in which case focus should be seen.
static var in_use := false


## Like "Ctrl+Shift+Z", with Command counted as Ctrl. Empty unless a key went down.
static func name_of(event: InputEvent) -> String:
	var key := event as InputEventKey
	if not key or not key.pressed or key.alt_pressed:
		return ""
	var control := "Ctrl+" if key.is_command_or_control_pressed() else ""
	return control + ("Shift+" if key.shift_pressed else "") + OS.get_keycode_string(key.keycode)


## Does nothing to a control that is hidden or lies under a dialog.
static func focus(control: Control) -> void:
	if control and control.is_visible_in_tree() and control.get_focus_mode_with_override():
		control.grab_focus(not in_use)
