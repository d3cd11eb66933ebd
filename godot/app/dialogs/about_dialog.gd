extends Dialog
## The version, the keys, and the licences of everything in the app.


func _ready() -> void:
	var version: String = ProjectSettings.get_setting("application/config/version")
	(%Version as Label).text = "%s %s" % [tr("Xiangqi"), version]


func _on_godot_pressed() -> void:
	var parts := PackedStringArray([Engine.get_license_text()])
	for component in Engine.get_copyright_info():
		for part: Dictionary in component.parts:
			parts.append(
				"%s\n© %s\n%s" % [component.name, "\n© ".join(part.copyright), part.license]
			)
	var licences := Engine.get_license_info()
	for licence: String in licences:
		parts.append("%s\n\n%s" % [licence, licences[licence]])
	_show_text("Godot Engine", "\n\n".join(parts))


func _on_crates_pressed() -> void:
	_show_text(tr("Rust libraries"), FileAccess.get_file_as_string("res://app/about/licences.txt"))


func _on_font_pressed() -> void:
	var licences := ["res://app/font/OFL-Noto.txt", "res://app/font/OFL-WenKai.txt"]
	_show_text(tr("Fonts"), "\n\n".join(licences.map(FileAccess.get_file_as_string)))


func _show_text(heading: String, text: String) -> void:
	(app.dialogs.push("reader") as ReaderDialog).read(heading, text)
