class_name GamePreview
extends Control
## A small board for the game that the player points at.

## The mouse crosses many rows on its way to one.
const REST_SECONDS := 0.08

@export var board: GameMain

var _reading := LatestTask.new()
var _requests := 0


## A search by [param sought] shows what it found, a composition its start, and a game its end.
func show_row(database: XiangqiDatabase, games: XiangqiGames, row: int, sought: String) -> void:
	_requests += 1
	if not is_visible_in_tree() or not games or row >= games.get_count():
		board.hide()
		return
	var timer := create_tween()
	timer.tween_callback(_read.bind(_requests, database, games, row, sought)).set_delay(
		REST_SECONDS
	)


func _read(
	request: int, database: XiangqiDatabase, games: XiangqiGames, row: int, sought: String
) -> void:
	if request != _requests:
		return
	var study: XiangqiStudy = await _reading.replace(database.peek_row(games, row))
	if not study or request != _requests:
		return
	var is_whole_game := study.seek(GameMain.get_handicap_fen("none", Xiangqi.RED))
	if not study.seek(sought) and (is_whole_game or study.is_jieqi()):
		study.go_to(study.get_line_length())
	board.show_study(study)
	board.show()
