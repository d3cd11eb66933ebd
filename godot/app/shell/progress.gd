class_name Progress
extends RefCounted
## How far the player has come through the lessons and the puzzles.

const DAY_SECONDS := 86_400
## Has no factor in common with the number of daily puzzles, so each comes up in turn.
const DAILY_STRIDE := 37
## The day's puzzle is one of the easiest so many.
const DAILY_PUZZLES := 200

var puzzles: Array[Dictionary]:
	get:
		if puzzles.is_empty():
			puzzles = XiangqiPuzzle.list_built_in()
		return puzzles

var _storage: XiangqiStorage


func _init(storage: XiangqiStorage) -> void:
	_storage = storage


func is_done(item: Dictionary) -> bool:
	return _storage.is_done(item.id)


func count_done(items: Array[Dictionary]) -> int:
	return items.filter(is_done).size()


## -1 if all are done.
func first_open(items: Array[Dictionary]) -> int:
	return items.find_custom(func(item: Dictionary) -> bool: return not is_done(item))


func has_beaten(level: int) -> bool:
	return _storage.is_done("level-%d" % level)


func todays_puzzle() -> int:
	var midnight := Time.get_unix_time_from_datetime_dict(Time.get_date_dict_from_system())
	return posmod(floori(float(midnight) / DAY_SECONDS) * DAILY_STRIDE, DAILY_PUZZLES)
