class_name NameDialog
extends Dialog
## Asks for a name.

signal named(text: String)

@onready var _line: LineEdit = %Name


static func open(owner_app: App, heading: String, text: String, on_named: Callable) -> void:
	var dialog: NameDialog = owner_app.dialogs.push("name")
	dialog.title = heading
	dialog.suggest(text)
	dialog.named.connect(on_named)


func suggest(text: String) -> void:
	_line.text = text
	_line.select_all()
	_on_text_changed(text)


func _on_text_changed(text: String) -> void:
	(%Done as Button).disabled = text.strip_edges().is_empty()


func _confirm(_text := "") -> void:
	if not (%Done as Button).disabled:
		close()
		named.emit(_line.text.strip_edges())
