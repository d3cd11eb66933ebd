class_name Preferences
extends RefCounted
## The player's settings, and what they mean for the app and for boards.

## A setting that changes how things look is different.
signal changed
signal saved

const LOOKS: PackedStringArray = [
	"language",
	"notation",
	"pieces",
	"board",
	"coordinates",
	"appearance",
	"text_size",
	"sound",
	"move_dots",
	"reduced_motion"
]
const SLIDE_TIME := 0.3

var _storage: XiangqiStorage
var _root: Control
var _language := ""
var _notation := ""
var _looks: Dictionary[String, BoardTheme] = {}


func _init(storage: XiangqiStorage, root: Control) -> void:
	_storage = storage
	_root = root
	DisplayServer.set_system_theme_change_callback(_apply)
	_apply()


func value(setting: String) -> Variant:
	return _storage.get_setting(setting)


func change(setting: String, to: Variant) -> void:
	_storage.set_setting(setting, to)
	saved.emit()
	if setting in LOOKS:
		_apply()


func language() -> String:
	return _language


## The notation's name as the plugin takes it.
func notation() -> String:
	return _notation


## The notation for a file. The older programs that need GBK read simplified Chinese moves.
func notation_for(format: String) -> String:
	return "simplified" if format == "pgn-gbk" else _notation


func dress(board: GameMain) -> void:
	board.sound = value("sound")
	board.show_destinations = value("move_dots")
	board.show_coordinates = value("coordinates")
	board.slide_time = 0.0 if value("reduced_motion") else SLIDE_TIME
	board.board_theme = look()


## The chosen board and stones, or others in their place.
func look(board := "", pieces := "") -> BoardTheme:
	var names: PackedStringArray = [
		board if board else value("board"), pieces if pieces else value("pieces")
	]
	var key := " ".join(names)
	if not _looks.has(key):
		_looks[key] = BoardTheme.built_in(names[0], names[1])
	return _looks[key]


func _apply() -> void:
	_language = Languages.nearest(
		OS.get_locale() if value("language") == "system" else value("language")
	)
	Languages.use(_language)
	var usual := Languages.notation(_language)
	var chinese := "traditional" if usual == "traditional" else "simplified"
	_notation = {"auto": usual, "chinese": chinese}.get(value("notation"), value("notation"))
	Appearance.apply(_root, value("appearance"), value("text_size"))
	changed.emit()
