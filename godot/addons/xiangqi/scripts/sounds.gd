extends AudioStreamPlayer
## Sounds each move as its stone lands.

@export var board: GameMain

var _wait: Tween


func _ready() -> void:
	board.move_played.connect(_on_move_played)
	board.game_ended.connect(_on_game_ended)


func _on_move_played(_move: String) -> void:
	if board.is_check():
		_cue(&"check_sound")
	elif board.was_capture():
		_cue(&"capture_sound")
	elif board.was_reveal() and board.board_theme and board.board_theme.reveal_sound:
		_cue(&"reveal_sound")
	else:
		_cue(&"move_sound")


func _on_game_ended(_result: String, _reason: String) -> void:
	_cue(&"end_sound")


func _cue(sound: StringName) -> void:
	if _wait:
		_wait.kill()
	stream = board.board_theme.get(sound) if board.sound and board.board_theme else null
	# Without an audio device there is nothing to hear, and Godot would leak the playback at exit.
	if stream and AudioServer.get_driver_name() != "Dummy":
		_wait = create_tween()
		_wait.tween_callback(play).set_delay(board.slide_time * 0.5)
