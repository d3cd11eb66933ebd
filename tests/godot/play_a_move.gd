extends SceneTree
## Runs a project's main scene, plays a move on its board and prints each move that follows.
## The argument after -- is the number of moves to wait for, this one included.

const PATIENCE_MSEC := 60_000

var _moves_seen := 0


func _initialize() -> void:
	var main_scene: String = ProjectSettings.get_setting("application/run/main_scene")
	change_scene_to_file(main_scene)
	await scene_changed
	await process_frame
	quit(0 if await _play(OS.get_cmdline_user_args()[0].to_int()) else 1)


func _play(moves_wanted: int) -> bool:
	var boards := root.find_children("*", "GameMain", true, false)
	boards = boards.filter(func(it: GameMain) -> bool: return it.is_visible_in_tree())
	if boards.is_empty():
		printerr("The main scene shows no GameMain.")
		return false
	var board: GameMain = boards[0]
	board.move_played.connect(_on_move_played)
	board.play_move("h2e2")
	while _moves_seen < moves_wanted:
		if Time.get_ticks_msec() > PATIENCE_MSEC:
			printerr("Only %d of %d moves were played." % [_moves_seen, moves_wanted])
			return false
		await process_frame
	print("passed")
	return true


func _on_move_played(iccs: String) -> void:
	_moves_seen += 1
	print("played ", iccs)
