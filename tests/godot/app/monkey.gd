extends "../support/app_suite.gd"
## Thousands of seeded random taps, drags and keys. Any error in Godot's log fails the run.

const KEYS = [
	"Escape",
	"Enter",
	"Tab",
	"Left",
	"Right",
	"Down",
	"Ctrl+Z",
	"Ctrl+Y",
	"H",
	"F",
	"End",
	"Home",
	"Delete"
]
const SHAPES = [Vector2i(360, 640), Vector2i(1100, 760), Vector2i(800, 360)]
const SCREENS = 9
const LEAST_STEPS = 6000
## Engines' timing changes its way, so it goes on until it has seen enough screens.
const MOST_STEPS = 10_000

var random = RandomNumberGenerator.new()


func any(options):
	return options[random.randi() % options.size()]


func anywhere():
	return Vector2(get_window().size) * Vector2(random.randf(), random.randf())


func act():
	var roll = random.randf()
	var has_board = not app.dialogs.is_open() and board is GameMain and board.get_legal_moves()
	if roll < 0.3 and has_board:
		tap(any(board.get_legal_moves()))
	elif roll < 0.62:
		var button = any(buttons())
		tap_at(in_window(button, button.size / 2))
	elif roll < 0.85:
		tap_at(anywhere())
	elif roll < 0.9:
		drag_at(anywhere(), anywhere())
	elif roll < 0.995:
		press(any(KEYS))
	else:
		get_window().size = any(SHAPES)


func test_random_use_leaves_no_error():
	random.seed = int(OS.get_environment("XIANGQI_SEED"))
	await drop([write_file("club.pgn", ANNOTATED.repeat(3))])
	var visited = {}
	for step in MOST_STEPS:
		if step >= LEAST_STEPS and visited.size() >= SCREENS:
			break
		act()
		# The monkey stays out of the file system.
		if app.dialogs.top() is FilesDialog:
			app.dialogs.close_top()
		await frames(1)
		visited[app.screen.name] = true
	check(visited.size() >= SCREENS, str(visited.keys()))
