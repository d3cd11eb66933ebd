extends "app_controls.gd"
## Tests of the whole app, used through what is on the screen.

const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
const MATE = "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4"
const ANNOTATED = """[Event "Club night"]
[Red "Hu"]
[Black "Yang [b]"]
[Result "1-0"]

{An old favourite.} 1. 炮二平五 马８进７ {屏风马} (1... 炮８平５ 2. 马二进三) 2. 马二进三 车９平８ 1-0
"""


func set_up():
	# This must never be a player's own folder.
	assert(OS.get_user_data_dir().begins_with(OS.get_environment("XIANGQI_HOME")))
	assert(OS.get_environment("XIANGQI_HOME") != "")
	if app:
		await close_app()
	else:
		add_child(preload("layout_watch.gd").new())
	_empty("user://")
	await resize(Vector2i(1100, 760))
	await launch()


## A real exit ends the app's threads too, which here would go on in the next app's folder.
func close_app():
	for task in _running_tasks():
		task.abandon()
	await tasks_end()
	app.free()
	app = null


func launch():
	if app:
		await close_app()
	app = load("res://app/app.tscn").instantiate()
	add_child(app)
	await frames(3)


func play_a_friend():
	app.to_home()
	await choose("Two players")


## Chooses a new game, with the taps of [param labels] before Start.
func new_game(labels = ""):
	press("Ctrl+N")
	await choose(labels + " > Start" if labels else "Start")


func go_to(place):
	app.to_home()
	await choose(place)
	await records_settle()


func tap(points):
	tap_on(board, points)


## Makes both sides' moves, before any engine can.
func play_for_both(moves):
	for move in moves.split(" "):
		check(board.play_move(move), move)


## Does what a lesson's hint shows.
func pass_step():
	press("H")
	if board.get_arrows():
		tap(board.get_arrows()[0])
	await frames()


## The known line of the built-in puzzle on the screen. A hint would count against the solver.
func solution():
	var path = OS.get_environment("XIANGQI_REPOSITORY") + "/rust/learn/data/puzzles.tsv"
	var table = FileAccess.get_file_as_string(path)
	var row = table.substr(table.find(app.screen.puzzle.get_info().id + "\t"))
	return row.get_slice("\t", 4).split(" ")


func solve_puzzle():
	var line = solution()
	for ply in range(0, line.size(), 2):
		tap(line[ply])
		await until(func(): return not app.screen.is_processing())


## Another device with the add-on's node, whose board is out of sight.
func other_device():
	var link = XiangqiNetworkGame.new()
	link.board = load("res://addons/xiangqi/board.tscn").instantiate()
	link.board.hide()
	link.player_name = "[b]Bo"
	link.add_child(link.board)
	app.add_child(link)
	return link


func write_file(file_name, text):
	var path = ProjectSettings.globalize_path("user://" + file_name)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func drop(paths):
	get_window().files_dropped.emit(PackedStringArray(paths))
	await records_settle()


## Answers the file dialog that is open.
func pick_file(path):
	node("Name").text = path
	await tap_control(node("Confirm"))
	await records_settle()


func _empty(folder):
	var directory = DirAccess.open(folder)
	directory.include_hidden = true
	for child in directory.get_directories():
		if child not in ["logs", "shader_cache"]:
			_empty(folder.path_join(child))
			directory.remove(child)
	for file in directory.get_files():
		directory.remove(file)
