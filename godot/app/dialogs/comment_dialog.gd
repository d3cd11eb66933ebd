extends Dialog
## Editing a comment. Every keystroke counts at once, so closing loses nothing.

signal edited(text: String)

@onready var _editor: TextEdit = %Text


func show_text(text: String) -> void:
	_editor.text = text
	_editor.set_caret_line(_editor.get_line_count() - 1)
	_editor.set_caret_column(text.length())


func _on_text_changed() -> void:
	edited.emit(_editor.text)
