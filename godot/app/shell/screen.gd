class_name Screen
extends Control
## One of the app's full screens. It lives on, hidden, while another is shown.

## The tab that it belongs to. Without one it hides the tabs, and has Back.
@export var place := Frame.Place.NONE

var app: App


## Called each time the screen is shown.
func enter() -> void:
	pass


## Called before another screen is shown.
func leave() -> void:
	pass


## Called before [method enter], and when a setting changes.
func refresh() -> void:
	pass


## Called for Back. True if the screen has used it, and stays.
func go_back() -> bool:
	return false


## What keys do here, by the names of the project's input actions.
func shortcuts() -> Dictionary[StringName, Callable]:
	return {}


func _show_settings() -> void:
	app.show_settings()
