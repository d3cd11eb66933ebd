class_name Progress
extends RefCounted
## How far the player has come through the lessons and the puzzles.

var journal: XiangqiProgress

var _storage: XiangqiStorage


func _init(storage: XiangqiStorage) -> void:
	_storage = storage
	journal = XiangqiProgress.open(storage)


func is_done(item: Dictionary) -> bool:
	return _storage.is_done(item.id)


func count_done(items: Array[Dictionary]) -> int:
	return items.filter(is_done).size()


## -1 if all are done.
func first_open(items: Array[Dictionary]) -> int:
	return items.find_custom(func(item: Dictionary) -> bool: return not is_done(item))


func has_beaten(level: int) -> bool:
	return _storage.is_done("level-%d" % level)


## The latest rating for "play" or "puzzles"; 0 before the first.
func rating(kind: String) -> int:
	var history: PackedFloat32Array = journal.get_summary()[kind]
	return roundi(history[-1]) if history else 0
