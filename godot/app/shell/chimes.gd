class_name Chimes
extends AudioStreamPlayer
## The sounds of a right and a wrong answer, and of something finished.

@export var app: App


func ring(is_right: bool) -> void:
	_sound("right" if is_right else "wrong")


func cheer() -> void:
	_sound("cheer")


func _sound(sound_name: String) -> void:
	if app.settings.sound and AudioServer.get_driver_name() != "Dummy":
		stream = load("res://app/sounds/%s.wav" % sound_name)
		play()
