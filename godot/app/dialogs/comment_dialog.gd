class_name CommentDialog
extends Dialog
## Editing a comment. It is kept at each pause in the typing and on closing, so nothing is lost.

signal edited(text: String)

@onready var _editor: TextEdit = %Text
@onready var _pause: Timer = %Pause


static func open(owner_app: App, text: String, on_edited: Callable) -> void:
	var dialog: CommentDialog = owner_app.dialogs.push("comment")
	dialog.show_text(text)
	dialog.edited.connect(on_edited)


func _notification(what: int) -> void:
	if (
		what in [NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_VISIBILITY_CHANGED]
		and _pause
		and not _pause.is_stopped()
	):
		_keep()


func show_text(text: String) -> void:
	_editor.text = text
	_editor.set_caret_line(_editor.get_line_count() - 1)
	_editor.set_caret_column(text.length())


func _on_text_changed() -> void:
	if _pause.is_stopped():
		_pause.start()


func _keep() -> void:
	_pause.stop()
	edited.emit(_editor.text)
