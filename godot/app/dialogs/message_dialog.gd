class_name MessageDialog
extends Dialog
## A text to read, and perhaps a question to answer.

var _action := Callable()


func ask(heading: String, text: String, action_name: String, action: Callable) -> void:
	title = heading
	(%Text as Label).text = text
	(%Confirm as Button).text = action_name
	(%Cancel as Button).visible = action.is_valid()
	_action = action


func _on_confirm_pressed() -> void:
	close()
	if _action.is_valid():
		_action.call()
