class_name Preferences
extends RefCounted
## What the player's settings mean for the app and for boards.

## A setting that changes how things look is different.
signal changed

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

var _settings: XiangqiSettings
var _root: Control
var _language := ""
var _notation := ""
var _looks: Dictionary[String, BoardTheme] = {}


func _init(settings: XiangqiSettings, root: Control) -> void:
	_settings = settings
	settings.changed.connect(_on_setting_changed)
	_root = root
	DisplayServer.set_system_theme_change_callback(apply)
	apply()


func language() -> String:
	return _language


## The notation's name as the plugin takes it.
func notation() -> String:
	return _notation


## The notation for a file. The older programs that need GBK read simplified Chinese moves.
func notation_for(format: String) -> String:
	return "simplified" if format == "pgn-gbk" else _notation


func dress(board: GameMain) -> void:
	board.sound = _settings.sound
	board.show_destinations = _settings.move_dots
	board.show_coordinates = _settings.coordinates
	board.slide_time = 0.0 if _settings.reduced_motion else SLIDE_TIME
	board.board_theme = look()


## The chosen board and stones, or others in their place.
func look(board := "", pieces := "") -> BoardTheme:
	var names: PackedStringArray = [
		board if board else _settings.board, pieces if pieces else _settings.pieces
	]
	var key := " ".join(names)
	if not _looks.has(key):
		_looks[key] = BoardTheme.built_in(names[0], names[1])
	return _looks[key]


func apply() -> void:
	_language = Languages.nearest(
		OS.get_locale() if _settings.language == "system" else _settings.language
	)
	Languages.use(_language)
	var usual := Languages.notation(_language)
	var chinese := "traditional" if usual == "traditional" else "simplified"
	_notation = {"auto": usual, "chinese": chinese}.get(_settings.notation, _settings.notation)
	Appearance.apply(_root, _settings.appearance, _settings.text_size)
	Motion.is_reduced = _settings.reduced_motion
	changed.emit()


func _on_setting_changed(setting: String) -> void:
	if setting in LOOKS:
		apply()
