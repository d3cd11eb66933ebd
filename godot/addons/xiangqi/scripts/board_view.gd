@tool
extends Node
## Fits the sprites to the board and slides each stone to where [GameMain] says it belongs.
##
## For other animations, extend this script on the board's View node and override
## [method slide], [method capture], [method turn_over] and [method rest].

const LIFT := 1.12
## A dropped stone is already near its point.
const DROP_SPEED_UP := 0.3
## Marks the texture that the theme gave. As metadata it survives saving and duplicating.
const FROM_THEME := &"_from_theme"

@export var board: GameMain
## Shows the theme's board, unless it is given a texture of its own.
@export var wood: Sprite2D
## Is fitted to the selected stone.
@export var selection_box: Sprite2D
## Whether the selection box takes the theme's selection colour.
@export var tint_selection_box := true

var _tweens: Dictionary[Stone, Tween] = {}
var _goals: Dictionary[Stone, Array] = {}
var _travelling: Dictionary[Stone, bool] = {}
var _held: Stone


func _ready() -> void:
	board.stones_changed.connect(_place_stones)
	board.changed.connect(_place_sprites)


## Adds to [param tween] the steps that take a stone to [param to].
func slide(tween: Tween, stone: Stone, to: Vector2, seconds: float) -> void:
	stone.scale = scale_for(stone) * LIFT
	tween.set_trans(Tween.TRANS_CUBIC).set_parallel()
	tween.tween_property(stone, "position", to, seconds).set_ease(Tween.EASE_OUT)
	tween.tween_property(stone, "scale", scale_for(stone), seconds).set_ease(Tween.EASE_IN)


## Adds to [param tween] the steps of a stone that is taken. Its taker arrives in [param seconds].
func capture(tween: Tween, _stone: Stone, seconds: float) -> void:
	tween.tween_interval(seconds)


## Adds to [param tween] the steps of a covered stone that has arrived, and shows its other side.
func turn_over(tween: Tween, stone: Stone, seconds: float) -> void:
	var on_edge := scale_for(stone) * Vector2(0.04, LIFT * LIFT)
	tween.set_parallel(false).set_trans(Tween.TRANS_SINE)
	tween.chain().tween_property(stone, "scale", on_edge, seconds / 2).set_ease(Tween.EASE_IN)
	tween.tween_callback(stone.finish_turning)
	tween.tween_property(stone, "scale", scale_for(stone), seconds / 2).set_ease(Tween.EASE_OUT)


## Called when a tween ends or is cut short. Undo here what it changed, beyond position and scale.
func rest(_stone: Stone) -> void:
	pass


## The scale at which a sprite is as wide as a stone.
func scale_for(sprite: Sprite2D) -> Vector2:
	var width := sprite.texture.get_width() if sprite.texture else 1
	return Vector2.ONE * board.get_pitch() * BoardTheme.get_stone_span() / width


func _place_sprites() -> void:
	var themed: Texture2D = board.board_theme.board if board.board_theme else null
	if not wood.texture or wood.texture in [themed, wood.get_meta(FROM_THEME, false)]:
		wood.texture = themed
		wood.set_meta(FROM_THEME, themed)
	wood.position = board.size / 2
	if wood.texture:
		wood.scale = board.get_board_rect().size / wood.texture.get_size()
	var selected := board.get_selected_square()
	selection_box.visible = selected != ""
	if selection_box.visible:
		selection_box.position = board.get_square_position(selected)
		selection_box.scale = scale_for(selection_box)
		if board.board_theme and tint_selection_box:
			selection_box.self_modulate = board.board_theme.selection_color


func _place_stones(animate: bool) -> void:
	var released := _held
	_held = board.get_dragged_stone()
	for stone in board.get_stones():
		var to := board.get_square_position(stone.get_square())
		var goal := [stone.get_square(), stone.captured]
		var has_moved: bool = goal != _goals.get(stone, goal)
		_goals[stone] = goal
		if has_moved or stone == _held:
			_travelling[stone] = true
		if stone == _held:
			_stop(stone)
			stone.finish_turning()
			stone.move_to_front()
			stone.position = board.get_drag_position()
			stone.scale = scale_for(stone) * LIFT
		elif not animate or board.slide_time <= 0 or not stone.visible:
			_land(stone, to)
		elif has_moved or stone == released or stone.is_turning() and not _tweens.has(stone):
			_animate(stone, to, board.slide_time * (DROP_SPEED_UP if released else 1.0))


func _animate(stone: Stone, to: Vector2, seconds: float) -> void:
	_stop(stone)
	var tween := stone.create_tween()
	_tweens[stone] = tween
	if stone.captured:
		capture(tween, stone, seconds)
	else:
		stone.move_to_front()
		slide(tween, stone, to, seconds)
		if stone.is_turning():
			turn_over(tween, stone, board.slide_time)
	tween.chain().tween_callback(_land.bind(stone, to))


func _land(stone: Stone, at: Vector2) -> void:
	_stop(stone)
	stone.finish_turning()
	stone.position = at
	stone.scale = scale_for(stone)
	stone.visible = not stone.captured
	if _travelling.erase(stone) and stone.visible:
		# Later, so that a listener who moves finds every stone in its place.
		_report_landing.call_deferred(stone.get_instance_id())


func _report_landing(id: int) -> void:
	if is_instance_id_valid(id):
		board.stone_landed.emit(instance_from_id(id))


func _stop(stone: Stone) -> void:
	if _tweens.has(stone):
		_tweens[stone].kill()
		_tweens.erase(stone)
		rest(stone)
