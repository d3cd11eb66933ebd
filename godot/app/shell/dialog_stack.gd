class_name DialogStack
extends Control
## Dialogs, one over another. Only the top one takes input or focus.

signal changed

const DIALOG_PATH := "res://app/dialogs/%s_dialog.tscn"
const LONGEST_REPORT := 200

@export var app: App
## What the dialogs cover.
@export var behind: Control

var _frames: Array[DialogFrame] = []
var _earlier_focus: Array[Control] = []


func is_open() -> bool:
	return not _frames.is_empty()


func top() -> Dialog:
	return _frames[-1].dialog if _frames else null


## For each dialog's own [code]open[/code], which knows what it needs.
func push(dialog_name: String) -> Dialog:
	var dialog: Dialog = (load(DIALOG_PATH % dialog_name) as PackedScene).instantiate()
	var frame: DialogFrame = (
		(load("res://app/shell/dialog_frame.tscn") as PackedScene).instantiate()
	)
	dialog.app = app
	frame.dialog = dialog
	_earlier_focus.append(get_viewport().gui_get_focus_owner())
	_covered().focus_behavior_recursive = Control.FOCUS_BEHAVIOR_DISABLED
	_frames.append(frame)
	frame.dismissed.connect(close.bind(dialog))
	add_child(frame)
	changed.emit()
	return dialog


## A list of actions, to be filled with [method MenuDialog.add].
func menu(title: String) -> MenuDialog:
	var dialog: MenuDialog = push("menu")
	dialog.title = title
	return dialog


func confirm(title: String, text: String, action_name: String, action: Callable) -> void:
	(push("message") as MessageDialog).ask(title, text, action_name, action)


## With an [param action], the player can also choose that.
func report(
	title: String, lines: PackedStringArray, action_name := "", action := Callable()
) -> void:
	var shown := lines.slice(0, LONGEST_REPORT)
	if lines.size() > shown.size():
		var count := lines.size() - shown.size()
		var note := tr_n(
			"{count} more warning is not listed.", "{count} more warnings are not listed.", count
		)
		shown.append(note.format({"count": count}))
	confirm(title, "\n\n".join(shown), action_name if action.is_valid() else tr("OK"), action)


## Faces the top dialog toward a player who sits opposite.
func turn_top(is_turned: bool) -> void:
	_frames[-1].rotation = PI if is_turned else 0.0


## For [method DialogFrame.avoid_keyboard].
func avoid_keyboard(keyboard_height: float, field_height: float) -> void:
	for frame in _frames:
		frame.avoid_keyboard(keyboard_height, field_height)


## Also closes any that lie over it.
func close(dialog: Dialog) -> void:
	while _frames.any(func(frame: DialogFrame) -> bool: return frame.dialog == dialog):
		close_top()


func close_top() -> void:
	var frame: DialogFrame = _frames.pop_back()
	frame.hide()
	frame.queue_free()
	_covered().focus_behavior_recursive = Control.FOCUS_BEHAVIOR_INHERITED
	var earlier: Variant = _earlier_focus.pop_back()
	if is_instance_valid(earlier):
		Keys.focus(earlier)
	changed.emit()


func close_all() -> void:
	while is_open():
		close_top()


func _covered() -> Control:
	return _frames[-1] if _frames else behind
