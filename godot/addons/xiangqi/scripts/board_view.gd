@tool
extends Node
## Fits the sprites to the board and slides each stone to where [GameMain] says it belongs.

const LIFT := 1.12
## A dropped stone is already near its point.
const DROP_SPEED_UP := 0.3

@export var board: GameMain
@export var wood: Sprite2D
@export var selection_box: Sprite2D

var _tweens: Dictionary[Stone, Tween] = {}
var _goals: Dictionary[Stone, Array] = {}
var _held: Stone


func _ready() -> void:
	board.stones_changed.connect(_place_stones)
	board.changed.connect(_place_sprites)


func _place_sprites() -> void:
	wood.texture = board.board_theme.board if board.board_theme else null
	wood.position = board.size / 2
	if wood.texture:
		wood.scale = board.get_board_rect().size / wood.texture.get_size()
	var selected := board.get_selected_square()
	selection_box.visible = selected != ""
	if selection_box.visible:
		selection_box.position = board.get_square_position(selected)
		selection_box.scale = _scale_for(selection_box)
		if board.board_theme:
			selection_box.self_modulate = board.board_theme.selection_color


func _place_stones(animate: bool) -> void:
	var released := _held
	_held = board.get_dragged_stone()
	for stone in board.get_stones():
		var goal := [board.get_square_position(stone.get_square()), stone.captured]
		if stone == _held:
			_stop(stone)
			stone.move_to_front()
			stone.position = board.get_drag_position()
			stone.scale = _scale_for(stone) * LIFT
		elif not animate or board.slide_time <= 0 or not stone.visible:
			_stop(stone)
			_land(stone, goal[0])
		elif stone == released:
			_slide(stone, goal[0], board.slide_time * DROP_SPEED_UP)
		elif goal != _goals.get(stone, []):
			_slide(stone, goal[0], board.slide_time * (DROP_SPEED_UP if released else 1.0))
		_goals[stone] = goal


## A captured stone takes the same time over going nowhere, so it leaves as its taker arrives.
func _slide(stone: Stone, to: Vector2, seconds: float) -> void:
	_stop(stone)
	var tween := stone.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(stone, "position", to, seconds)
	if not stone.captured:
		stone.move_to_front()
		stone.scale = _scale_for(stone) * LIFT
		tween.parallel().tween_property(stone, "scale", _scale_for(stone), seconds).set_ease(
			Tween.EASE_IN
		)
	tween.tween_callback(_land.bind(stone, to))
	_tweens[stone] = tween


func _land(stone: Stone, at: Vector2) -> void:
	stone.position = at
	stone.scale = _scale_for(stone)
	stone.visible = not stone.captured


func _stop(stone: Stone) -> void:
	if _tweens.has(stone):
		_tweens[stone].kill()
		_tweens.erase(stone)


func _scale_for(sprite: Sprite2D) -> Vector2:
	var width := sprite.texture.get_width() if sprite.texture else 1
	return Vector2.ONE * board.get_pitch() * BoardTheme.get_stone_span() / width
