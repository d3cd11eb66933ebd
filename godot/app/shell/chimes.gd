class_name Chimes
extends AudioStreamPlayer
## The sounds of a right and a wrong answer.

@export var app: App


func ring(is_right: bool) -> void:
	if app.settings.sound and AudioServer.get_driver_name() != "Dummy":
		stream = load("res://app/sounds/%s.wav" % ("right" if is_right else "wrong"))
		play()
