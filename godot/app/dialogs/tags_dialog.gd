class_name TagsDialog
extends Dialog
## Editing a record's tags. Every keystroke counts at once, so closing loses nothing.

signal edited(tag: String, value: String)


static func open(owner_app: App, tags: Dictionary, on_edited: Callable) -> void:
	var dialog: TagsDialog = owner_app.dialogs.push("tags")
	dialog.show_tags(tags)
	dialog.edited.connect(on_edited)


func show_tags(tags: Dictionary) -> void:
	var captions := {
		"Title": tr("Title"),
		"Event": tr("Event"),
		"Red": tr("Red"),
		"Black": tr("Black"),
		"Date": tr("Date"),
		"Site": tr("Place"),
		"Round": tr("Round"),
	}
	for tag: String in captions.merged(tags):
		if tag != "Result":
			var field := Field.new(captions.get(tag, tag), tags.get(tag, ""))
			field.edited.connect(func(text: String) -> void: edited.emit(tag, text))
			body.add_child(field)
	(%Result as Choice).value = tags.get("Result", "*")


func _on_result_chosen(result: String) -> void:
	edited.emit("Result", result)
