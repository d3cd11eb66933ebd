class_name ReaderDialog
extends Dialog
## A long plain text, laid out in the background.


func read(heading: String, text: String) -> void:
	title = heading
	(%Text as RichTextLabel).text = text
