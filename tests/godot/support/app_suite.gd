extends "suite.gd"
## Tests of the whole app, used through what is on the screen.

const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
const MATE = "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4"
const ANNOTATED = """[Event "Club night"]
[Red "Hu"]
[Black "Yang [b]"]
[Result "1-0"]

{An old favourite.} 1. 炮二平五 马８进７ {屏风马} (1... 炮８平５ 2. 马二进三) 2. 马二进三 车９平８ 1-0
"""

var app
var board:
	get:
		return node("Board")


func set_up():
	# This must never be a player's own folder.
	assert(OS.get_user_data_dir().begins_with(OS.get_environment("XIANGQI_HOME")))
	assert(OS.get_environment("XIANGQI_HOME") != "")
	if app:
		app.free()
		app = null
	_empty("user://")
	await resize(Vector2i(1100, 760))
	await launch()


func launch():
	if app:
		app.free()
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


## A node of the top dialog or, without one, of the screen.
func node(unique_name):
	var scene = app.dialogs.top() if app.dialogs.is_open() else app.screen
	return (
		scene.get_node("%" + unique_name)
		if scene.has_node("%" + unique_name)
		else scene.find_child(unique_name)
	)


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


func solve_puzzle():
	while app.screen.puzzle.get_hint():
		var move = app.screen.puzzle.get_hint()
		tap(move)
		await until(func(): return not app.screen.is_processing())
		if node("Hint").disabled:
			return


## Taps a row of a [RowList].
func tap_row(row, list = node("List"), across = 0.5):
	await frames()
	tap_at(
		in_window(
			list, Vector2(list.size.x * across, (row + 0.5) * list.row_height() - list.offset)
		)
	)
	await records_settle()


## Another device with the add-on's node, whose board is out of sight.
func other_device():
	var link = XiangqiNetworkGame.new()
	link.board = load("res://addons/xiangqi/board.tscn").instantiate()
	link.board.hide()
	link.player_name = "[b]Bo"
	link.add_child(link.board)
	app.add_child(link)
	return link


## What the card beside the board says.
func said(within = app.screen):
	var speech = within.get_node("%Speech")
	return (speech.headline + " " + speech.detail).strip_edges()


## What can be used now: the top dialog, or else the screen with what surrounds it.
func front():
	if app.dialogs.is_open():
		return app.dialogs.get_children().filter(func(it): return it.visible).back()
	return app.get_node("%Frame")


func buttons():
	var all = front().find_children("*", "Button", true, false)
	all += app.toast.find_children("*", "Button", true, false)
	return all.filter(func(it): return it.is_visible_in_tree())


## Taps the buttons with these English labels, one after another, scrolling to them if need be.
func choose(labels, within = ""):
	for label in labels.split(" > "):
		await frames(3)
		var found = buttons().filter(
			func(it):
				var is_named = [it.text, it.accessibility_name].any(
					func(text): return text in [label, tr(label)]
				)
				return is_named and (not within or node(within).is_ancestor_of(it))
		)
		check(not found.is_empty(), "no button " + label)
		if found:
			await tap_control(found[0])
	await frames(3)


func tap_control(control, at = Vector2(0.5, 0.5)):
	var above = control.get_parent()
	while above and not above is ScrollContainer:
		above = above.get_parent()
	if above:
		above.ensure_control_visible(control)
		await frames()
	tap_at(in_window(control, control.size * at))
	await frames()


func write_file(file_name, text):
	var path = ProjectSettings.globalize_path("user://" + file_name)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func drop(paths):
	get_window().files_dropped.emit(PackedStringArray(paths))
	await records_settle()


func records_settle():
	var is_busy = func(waiter): return waiter.is_busy()
	for _round in 2:
		await until(func(): return not get_tree().get_nodes_in_group("waiters").any(is_busy))
		await frames()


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
