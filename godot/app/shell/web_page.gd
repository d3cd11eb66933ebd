class_name WebPage
extends Node
## The page around the app in a browser. Its other end is [code]web/page/bridge.js[/code].

## The clipboard's text, or null if the browser refused.
signal clipboard_read(text: Variant)

## Null except in a browser.
static var bridge: JavaScriptObject = (
	JavaScriptBridge.get_interface("xiangqiPage") if OS.has_feature("web") else null
)
static var current: WebPage

## Gets the paths that the player picks next.
var on_picked := Callable()

var _app: App
## The page's hold on it does not keep it alive.
var _listener: JavaScriptObject


func _init(app: App) -> void:
	_app = app
	current = self
	_listener = JavaScriptBridge.create_callback(_on_event)
	bridge.listen(_listener)


func _ready() -> void:
	_open_link(bridge.takeLink())


func _on_event(arguments: Array) -> void:
	var detail: String = arguments[1]
	match arguments[0]:
		"hidden":
			get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
		"shown":
			get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_RESUMED)
		"back":
			bridge.hasGoneBack = _app.back()
		"theme":
			_app.preferences.apply()
		"font":
			Appearance.add_rare_characters(FileAccess.get_file_as_bytes(detail))
			DirAccess.remove_absolute(detail)
		"typed":
			_announce_typing(get_viewport().gui_get_focus_owner())
		"link":
			_open_link(detail)
		"text":
			_app.records.open_text(detail)
		"dropped":
			_app.records.open_files(JSON.parse_string(detail))
		"picked":
			if on_picked.is_valid():
				on_picked.call(PackedStringArray(JSON.parse_string(detail)))
		"clipboard":
			clipboard_read.emit(detail)
		"clipboard_refused":
			clipboard_read.emit(null)
		"unshared":
			Clipboard.copy(detail, _app.toast)
		_:
			_report(arguments[0], detail)


func _report(event: String, detail: String) -> void:
	var facts := {"cause": detail, "size": detail}
	match event:
		"unsaved":
			var trouble := tr("The browser could not save your changes ({cause}).").format(facts)
			_app.toast.warn(trouble + " " + tr("Free some space, or back up in Settings."))
		"saved":
			_app.toast.dismiss()
			_app.toast.say(tr("Saved."))
		"too_large":
			_app.toast.warn(
				tr("In a browser, the app takes files of up to {size} MB.").format(facts)
			)
		"unreadable":
			_app.toast.warn(tr("The file could not be read ({cause}).").format(facts))


## Godot puts a phone's typing into the field, but is silent for a comment or an emptied line.
func _announce_typing(field: Control) -> void:
	if field is TextEdit:
		(field as TextEdit).text_changed.emit()
	elif field is LineEdit and (field as LineEdit).text.is_empty():
		(field as LineEdit).text_changed.emit("")


func _open_link(fragment: String) -> void:
	if XiangqiLink.find(fragment) or HomeworkEntrance.is_its_text(fragment):
		_app.records.open_text(fragment)
