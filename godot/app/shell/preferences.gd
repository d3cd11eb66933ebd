class_name Preferences
extends RefCounted
## The player's settings, and what they mean for the app and for boards.

## A setting that changes how things look is different.
signal changed
signal saved

const LOOKS: PackedStringArray = [
	"language", "notation", "pieces", "appearance", "sound", "move_dots", "reduced_motion"
]
const TRADITIONAL_LOCALES: PackedStringArray = ["Hant", "TW", "HK", "MO"]
const SLIDE_TIME := 0.3
const FONT := preload("res://app/font/text.ttf")

var _storage: XiangqiStorage
var _root: Control


func _init(storage: XiangqiStorage, root: Control) -> void:
	_storage = storage
	_root = root
	DisplayServer.set_system_theme_change_callback(_apply)
	_apply()


func value(setting: String) -> Variant:
	return _storage.get_setting(setting)


func change(setting: String, to: Variant) -> void:
	if value(setting) != to:
		_storage.set_setting(setting, to)
		saved.emit()
		if setting in LOOKS:
			_apply()


## The nearest of the app's languages to a system locale.
static func language_for(locale: String) -> String:
	var parts := locale.replace("-", "_").get_slice(".", 0).split("_")
	if parts[0] not in ["zh", "yue"]:
		return "en"
	for mark in TRADITIONAL_LOCALES:
		if mark in parts and "Hans" not in parts:
			return "zh_TW"
	return "zh_CN"


func language() -> String:
	return language_for(OS.get_locale()) if value("language") == "system" else value("language")


## The notation's name as the plugin takes it.
func notation() -> String:
	var chosen: String = value("notation")
	if chosen == "chinese" or chosen == "auto" and language() != "en":
		return "traditional" if language() == "zh_TW" else "simplified"
	return "wxf" if chosen == "auto" else chosen


func dress(board: GameMain) -> void:
	board.sound = value("sound")
	board.show_destinations = value("move_dots")
	board.slide_time = 0.0 if value("reduced_motion") else SLIDE_TIME
	board.board_theme = piece_set(value("pieces"))


static func piece_set(pieces: String) -> BoardTheme:
	return load("res://addons/xiangqi/themes/%s.tres" % pieces)


func _apply() -> void:
	TranslationServer.set_locale(language())
	var appearance: String = value("appearance")
	if appearance == "system":
		var dark := DisplayServer.is_dark_mode_supported() and DisplayServer.is_dark_mode()
		appearance = "dark" if dark else "light"
	var theme: Theme = load("res://app/theme/%s.tres" % appearance)
	theme.default_font = FONT
	if OS.has_feature("mobile"):
		_remove_hover(theme)
	_root.theme = theme
	RenderingServer.set_default_clear_color(theme.get_color(&"page", &"Palette"))
	changed.emit()


## A finger never leaves a button as a pointer does, so the last one touched would stay lit.
func _remove_hover(theme: Theme) -> void:
	for type in theme.get_stylebox_type_list():
		if theme.has_stylebox(&"hover", type) and theme.has_stylebox(&"normal", type):
			theme.set_stylebox(&"hover", type, theme.get_stylebox(&"normal", type))
