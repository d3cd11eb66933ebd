@tool
extends Control
## Shows a screen in the editor alone. The running app loads each screen when it is first needed.

@export_file("*.tscn") var scene := ""


func _ready() -> void:
	if Engine.is_editor_hint() and scene:
		add_child((load(scene) as PackedScene).instantiate())
