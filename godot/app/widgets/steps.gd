extends HBoxContainer
## Buttons that step through a move list.

const WHOLE_GAME := 1_000_000

@export var moves: MoveList


func _step(direction: int, to_the_end: bool) -> void:
	moves.step(direction * (WHOLE_GAME if to_the_end else 1))
