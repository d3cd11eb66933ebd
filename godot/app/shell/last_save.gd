class_name LastSave
extends Node
## Writes out all changes when a phone puts the app in the background, where it may be killed.
##
## It is the app's last child, so that every screen and dialog has heard of the pause, and saved.

var _storage: XiangqiStorage


func _init(storage: XiangqiStorage) -> void:
	_storage = storage


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_PAUSED:
		_storage.flush()
