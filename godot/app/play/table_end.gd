class_name TableEnd
extends Control
## What one of two players who sit opposite each other has at their end of the board.

signal undo_pressed
signal pause_pressed
signal rematch_pressed
signal more_pressed

## Whether it faces the far player.
@export var is_turned := false

@onready var speech: Speech = %Speech
@onready var clock: ClockFace = %Clock


## In Jieqi the button stays lit, so that a tap can say why a move stands.
static func offers_undo(board: GameMain) -> bool:
	return board.can_undo() or board.is_undo_barred_by_reveal()


func _ready() -> void:
	(%Column as Control).rotation = PI if is_turned else 0.0
	item_rect_changed.connect(_arrange)
	_arrange()


func show_side(board: GameMain, side: String, rematch: String) -> void:
	var is_over := board.get_result() != ""
	Commentary.tell(speech, board, side, "")
	show_time(board, side)
	(%Undo as Button).disabled = not offers_undo(board)
	(%Rematch as Button).visible = is_over
	(%Rematch as Button).text = rematch
	PlayScreen.show_pause(%Pause, board)


func show_time(board: GameMain, side: String) -> void:
	clock.show_time(board, side)
	clock.visible = clock.visible and not board.get_result()


func _arrange() -> void:
	Fit.set_size(clock, 46 if size.y >= 170 and size.x >= 380 else 34)
	# Back lies in the far end's corner, if that is the window's.
	(%Corner as Control).visible = is_turned and position.x < Frame.CORNER


func _on_undo_pressed() -> void:
	undo_pressed.emit()


func _on_pause_pressed() -> void:
	pause_pressed.emit()


func _on_rematch_pressed() -> void:
	rematch_pressed.emit()


func _on_more_pressed() -> void:
	more_pressed.emit()
