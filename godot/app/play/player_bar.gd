class_name PlayerBar
extends Control
## One player's name, captures and clock.

const LOW_SECONDS := 20.0

var _board: GameMain
var _side := "red"

@onready var _card: PanelContainer = %Card
@onready var _clock: Label = %Clock


static func clock_text(seconds: float) -> String:
	if seconds < 10:
		return "0:%04.1f" % (floorf(seconds * 10) / 10)
	return "%d:%02d" % [floori(seconds / 60), int(seconds) % 60]


## [param turned] faces the bar toward a player who sits opposite.
func show_player(board: GameMain, side: String, player_name: String, turned: bool) -> void:
	_board = board
	_side = side
	var is_to_move := board.get_turn() == side and not board.get_result()
	_card.theme_type_variation = &"ActiveBar" if is_to_move else &"Inset"
	_card.rotation = PI if turned else 0.0
	(%Name as Label).text = player_name
	var news := {side + "-wins": tr("Winner"), "draw": tr("Draw")}
	(%News as Label).text = (
		tr("Check!") if is_to_move and board.is_check() else news.get(board.get_result(), "")
	)
	_draw_stones(%General, "K" if side == "red" else "k")
	_draw_stones(%Captures, board.get_captures(side))
	show_clock()


func show_clock() -> void:
	var seconds := _board.get_time_left(_side)
	_clock.visible = seconds >= 0
	_clock.text = clock_text(maxf(seconds, 0))
	var ink := &"text" if _board.get_running_clock() == _side else &"muted"
	var color := get_theme_color(&"accent" if seconds < LOW_SECONDS else ink, &"Palette")
	if color != _clock.get_theme_color(&"font_color"):
		_clock.add_theme_color_override(&"font_color", color)


func _draw_stones(picture: StonePicture, letters: String) -> void:
	picture.look = _board.board_theme
	picture.letters = letters
