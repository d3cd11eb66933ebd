class_name PlayerDialog
extends Dialog
## Asks for a player's name and face.

signal described(player_name: String, face: int)

@onready var _line: LineEdit = %Name
@onready var _faces: Choice = %Faces


static func open(owner_app: App, heading: String, player_name: String, face: int) -> PlayerDialog:
	var dialog: PlayerDialog = owner_app.dialogs.push("player")
	dialog.title = heading
	dialog.suggest(player_name, face if face else randi_range(1, Opponents.COUNT))
	return dialog


func _ready() -> void:
	for index in _faces.buttons.size():
		var button := _faces.buttons[index]
		button.text = ""
		button.accessibility_name = Opponents.own_name(index + 1)
		button.icon = Opponents.face(index + 1)
		button.expand_icon = true
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.custom_minimum_size.y = 60


func suggest(player_name: String, face: int) -> void:
	_line.text = player_name
	_line.select_all()
	_faces.value = clampi(face, 1, Opponents.COUNT)
	_on_text_changed(player_name)


func _on_text_changed(text: String) -> void:
	(%Done as Button).disabled = text.strip_edges().is_empty()


func _confirm(_text := "") -> void:
	if not (%Done as Button).disabled:
		close()
		described.emit(_line.text.strip_edges(), _faces.value)
