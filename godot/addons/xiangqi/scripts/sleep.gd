extends Node
## Stops the board's clocks and engines while the app is in the background or the tree is paused.

@export var board: GameMain

## Control Centre and the app switcher cover an iOS app, yet only take its focus.
var needs_focus := OS.has_feature("ios")

var _in_background := false
var _is_covered := false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_RESUMED:
			_in_background = what == NOTIFICATION_APPLICATION_PAUSED
			_tell_board(not can_process())
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_APPLICATION_FOCUS_IN:
			_is_covered = needs_focus and what == NOTIFICATION_APPLICATION_FOCUS_OUT
			_tell_board(not can_process())
		NOTIFICATION_PAUSED, NOTIFICATION_EXIT_TREE:
			_tell_board(true)
		NOTIFICATION_UNPAUSED, NOTIFICATION_ENTER_TREE:
			_tell_board(not can_process())


func _tell_board(stopped: bool) -> void:
	board.call(&"_set_asleep", stopped or _in_background or _is_covered)
