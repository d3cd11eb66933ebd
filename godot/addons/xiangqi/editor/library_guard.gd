@tool
extends EditorPlugin
## Without the library, saving a scene would drop what its boards are set to. So this says what to
## run, and offers only to quit. It must name none of the library's classes.

const MESSAGE := "The Xiangqi library is missing: run `cargo xtask editor` in its repository."


func _enter_tree() -> void:
	if ClassDB.class_exists(&"GameMain"):
		return
	printerr(MESSAGE)
	var dialog := AcceptDialog.new()
	dialog.name = "XiangqiLibraryGuard"
	dialog.title = "Xiangqi"
	dialog.dialog_text = MESSAGE
	dialog.ok_button_text = "Quit"
	dialog.confirmed.connect(get_tree().quit)
	dialog.canceled.connect(get_tree().quit)
	add_child(dialog)
	dialog.popup_centered.call_deferred()
