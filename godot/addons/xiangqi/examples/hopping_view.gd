@tool
extends "../scripts/board_view.gd"
## Stones hop to their points, and a stone that is taken spins away.


func slide(tween: Tween, stone: Stone, to: Vector2, seconds: float) -> void:
	var top := stone.position.lerp(to, 0.5) + Vector2.UP * board.get_pitch() * 0.6
	tween.tween_property(stone, "position", top, seconds / 2)
	tween.tween_property(stone, "position", to, seconds / 2)


func capture(tween: Tween, stone: Stone, seconds: float) -> void:
	tween.tween_interval(seconds)
	tween.tween_property(stone, "rotation", TAU, seconds)
	tween.parallel().tween_property(stone, "scale", Vector2.ZERO, seconds)


func rest(stone: Stone) -> void:
	stone.rotation = 0
