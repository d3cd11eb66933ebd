class_name Field
extends VBoxContainer
## A caption over one line of text to edit.

signal edited(text: String)

var _caption := Label.new()


func _init(caption: String, text: String) -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	add_theme_constant_override(&"separation", 2)
	_caption.text = caption
	_caption.theme_type_variation = &"Caption"
	_caption.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	add_child(_caption)
	var line := LineEdit.new()
	line.text = text
	line.accessibility_name = caption
	line.text_changed.connect(edited.emit)
	add_child(line)


func mark_valid(valid: bool) -> void:
	_caption.theme_type_variation = &"Caption" if valid else &"Alert"
