class_name Dialog
extends VBoxContainer
## The content of a dialog: a scrolling body, and perhaps buttons below it.

signal retitled

@export var title := "":
	set(value):
		title = value
		retitled.emit()
@export var body: Control
## The control that Enter presses. Without one, the first in the body.
@export var first_focus: Control

var app: App


func _enter_tree() -> void:
	_settle.call_deferred()


func close() -> void:
	app.dialogs.close(self)


## What keys do while it is on top, by the names of the project's input actions.
func shortcuts() -> Dictionary[StringName, Callable]:
	return {}


## Runs once the opener has filled the dialog.
func _settle() -> void:
	if app.dialogs.top() == self:
		Keys.focus(first_focus if first_focus else body.find_next_valid_focus())


func _bind_settings() -> void:
	for node in body.find_children("*"):
		if node is Choice and (node as Choice).setting:
			(node as Choice).bind(app.settings)
		elif node is Switch and (node as Switch).setting:
			(node as Switch).bind(app.settings)
		elif node is NumberField:
			(node as NumberField).bind(app.settings)
