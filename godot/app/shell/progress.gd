class_name Progress
extends RefCounted
## How far the player has come through the lessons, the puzzles and the opponents.

var journal: XiangqiProgress


func _init(storage: XiangqiStorage) -> void:
	journal = XiangqiProgress.open(storage)


func has_beaten(level: int) -> bool:
	return journal.has_beaten(level)
