extends Node
## Checks, and input that takes the same path through Godot as a player's.

## Long enough for a review on a busy machine.
const PATIENCE_MSEC = 120_000

var checks = 0
var failures = []


func set_up():
	await resize(Vector2i(800, 900))


func check(condition, what = "the condition does not hold"):
	checks += 1
	if not condition:
		var callers = Engine.capture_script_backtraces()[0]
		var lines = range(callers.get_frame_count()).map(callers.get_frame_line)
		failures.append("%s (lines %s)" % [what, lines.slice(1, 4)])


func equal(actual, expected):
	var is_same_kind = typeof(actual) == typeof(expected) or actual is float or actual is StringName
	check(is_same_kind and actual == expected, "got <%s>, expected <%s>" % [actual, expected])


func contains(text, part):
	check(part in text, "<%s> is not in <%s>" % [part, text])


func frames(count = 2):
	for _frame in count:
		await get_tree().process_frame


func seconds(time):
	await get_tree().create_timer(time).timeout


func until(condition):
	var place = Engine.capture_script_backtraces()[0].get_frame_line(1)
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	# After a failure, nothing is worth a long wait.
	deadline -= PATIENCE_MSEC - 3000 if failures else 0
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await frames(1)
	check(condition.call(), "waited in vain at %s" % [place])


## The live coach has no task, and processes while it thinks.
func tasks_end():
	var coaches = find_children("*", "XiangqiLiveCoach", true, false)
	await until(func(): return not coaches.any(func(coach): return coach.is_processing()))
	await until(func(): return _running_tasks().is_empty())


func resize(pixels):
	get_window().size = pixels
	await frames(3)


func in_window(control, local):
	return get_window().get_final_transform() * control.get_global_transform_with_canvas() * local


func point(board, square):
	return in_window(board, board.get_square_position(square))


func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func touch(at, pressed, finger = 0, canceled = false):
	var event = InputEventScreenTouch.new()
	event.position = at
	event.pressed = pressed
	event.index = finger
	event.canceled = canceled
	send(event)


func slide_finger(from, to):
	var event = InputEventScreenDrag.new()
	event.position = to
	event.relative = to - from
	send(event)


func mouse(at, pressed, button = MOUSE_BUTTON_LEFT):
	var event = InputEventMouseButton.new()
	event.position = at
	event.pressed = pressed
	event.button_index = button
	send(event)


func tap_at(at):
	touch(at, true)
	touch(at, false)


func drag_at(from, to):
	touch(from, true)
	slide_finger(from, from.lerp(to, 0.5))
	slide_finger(from.lerp(to, 0.5), to)
	touch(to, false)


## Taps the points of a text like "h2e2 h9g7" or "h2".
func tap_on(board, points):
	var names = points.replace(" ", "")
	for index in range(0, names.length(), 2):
		tap_at(point(board, names.substr(index, 2)))


## Presses keys named like "Ctrl+Z Enter".
func press(keys):
	for key in keys.split(" "):
		for pressed in [true, false]:
			var event = InputEventKey.new()
			event.keycode = OS.find_keycode_from_string(key.get_slice("+", key.count("+")))
			event.command_or_control_autoremap = "Ctrl+" in key
			event.shift_pressed = "Shift+" in key
			event.pressed = pressed
			send(event)


func type_text(text):
	for letter in text:
		var event = InputEventKey.new()
		event.unicode = letter.unicode_at(0)
		event.pressed = true
		send(event)


## The main loop holds each task for as long as it runs.
func _running_tasks():
	var connections = get_tree().process_frame.get_connections()
	var listeners = connections.map(func(connection): return connection.callable.get_object())
	return listeners.filter(func(listener): return listener is XiangqiTask)
