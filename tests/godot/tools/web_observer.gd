extends Node
## Loaded into the web app, answers the browser tests' questions about what is on the screen.

var _window = JavaScriptBridge.get_interface("window")
var _listener = JavaScriptBridge.create_callback(_answer)


func _ready():
	_window.askApp = _listener


## The question is a method's name and its argument.
func _answer(question):
	_window.appAnswer = JSON.stringify(call(question[0], question[1]))


func state(_nothing):
	var app = get_tree().current_scene
	var board = _board()
	var focused = get_viewport().gui_get_focus_owner()
	var is_typing = focused is LineEdit or focused is TextEdit
	return {
		"screen": app.screen.name,
		"buttons": _shown("Button").map(_label),
		"text": "\n".join(_shown("Label").map(func(it): return it.text)),
		"toast": app.toast.message(),
		"moves": " ".join(board.get_moves()) if board else "",
		"result": board.get_result() if board else "",
		"turn": board.get_turn() if board else "",
		"arrows": board.get_arrows() if board else [],
		"boardWidth": board.size.x if board else 0,
		"fen": board.get_fen() if board else "",
		"clock": board.get_running_clock() if board else "",
		"field": focused.text if is_typing else null,
		"fieldTop": _place(focused, Vector2(0, 20))[1] if is_typing else null,
		"games": _count_games(app),
		"hasRareCharacters": Appearance.TYPE.default_font.has_char("鑫".unicode_at(0)),
		"size": [get_window().size.x, get_window().size.y],
		"frame": Engine.get_process_frames(),
	}


## Where the button or the field with this label is, once it has been scrolled into sight.
func control(label):
	var named = func(it): return _label(it) in [label, tr(label)] or it.name == label
	var found = (_shown("Button") + _shown("LineEdit") + _shown("TextEdit")).filter(named)
	if not found or found[0].get("disabled"):
		return null
	var above = found[0].get_parent()
	while above and above is not ScrollContainer:
		above = above.get_parent()
	if above:
		above.ensure_control_visible(found[0])
	return _place(found[0], found[0].size / 2)


func square(point):
	return _place(_board(), _board().get_square_position(point))


func legal_moves(_nothing):
	return _board().get_legal_moves()


func bench(_nothing):
	XiangqiBench.run().finished.connect(func(line): _window.benchLine = line)


func crash(_nothing):
	OS.crash.call_deferred("asked for by a test")


func _count_games(app):
	var games = Records.of(app).browser.games if app.screen.name == "LibraryScreen" else null
	return games.get_count() if games else null


func _board():
	var boards = get_tree().current_scene.screen.find_children("Board", "GameMain", true, false)
	return boards[0] if boards else null


## The controls of a class in the top dialog or, without one, on the screen; and in the toast.
func _shown(type):
	var app = get_tree().current_scene
	var front = app.get_node("%Frame")
	if app.dialogs.is_open():
		front = app.dialogs.get_children().filter(func(it): return it.visible).back()
	var all = front.find_children("*", type, true, false)
	all += app.toast.find_children("*", type, true, false)
	return all.filter(func(it): return it.is_visible_in_tree())


func _label(button):
	return button.text if button is Button and button.text else button.accessibility_name


## In the canvas's pixels.
func _place(item, point):
	var at = get_window().get_final_transform() * item.get_global_transform_with_canvas() * point
	return [at.x, at.y]
