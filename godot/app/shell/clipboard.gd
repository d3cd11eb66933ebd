class_name Clipboard
extends Object
## The system's clipboard, which some displays lack.


## Calls [param use] with the text. A browser may ask the player first, and may refuse.
static func read(use: Callable, toast: Toast) -> void:
	if not WebPage.bridge:
		use.call(DisplayServer.clipboard_get() if _exists() else "")
		return
	WebPage.bridge.readClipboard()
	var text: Variant = await WebPage.current.clipboard_read
	if text == null:
		toast.warn(toast.tr("The browser did not let the app read the clipboard."))
	elif use.is_valid():
		use.call(text)


## Reads a picture on the clipboard, unless text comes with it. A browser hands one over as a file.
static func read_picture(app: App) -> bool:
	if WebPage.bridge or not _exists() or not DisplayServer.clipboard_has_image():
		return false
	# Asked for text, some programs give the picture's own bytes.
	var text := DisplayServer.clipboard_get()
	if text and not text.contains(char(0xFFFD)):
		return false
	var image := DisplayServer.clipboard_get_image()
	if not image or image.is_empty():
		return false
	ScanEntrance.show_in(app).open(XiangqiPicture.from_bytes(image.save_png_to_buffer()))
	return true


static func copy(text: String, toast: Toast) -> void:
	if _exists():
		DisplayServer.clipboard_set(text)
		toast.say(toast.tr("Copied."))


static func _exists() -> bool:
	return DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD)
