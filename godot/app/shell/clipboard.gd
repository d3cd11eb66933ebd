class_name Clipboard
extends Object
## The system's clipboard, which some displays lack.


static func read() -> String:
	return DisplayServer.clipboard_get() if _exists() else ""


static func copy(text: String, toast: Toast) -> void:
	if _exists():
		DisplayServer.clipboard_set(text)
		toast.say(toast.tr("Copied."))


static func _exists() -> bool:
	return DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD)
