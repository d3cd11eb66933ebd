class_name ReaderDialog
extends Dialog
## A long plain text. Its label is not threaded, since Godot can crash in that thread.


func read(heading: String, text: String) -> void:
	title = heading
	(%Text as RichTextLabel).text = text
