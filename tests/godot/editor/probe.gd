@tool
extends EditorPlugin
## Works the real editor for tests/tests/editor.rs, and prints what it sees.

var idle_frames = 0


## The first scan may reload every script, which would cancel a coroutine that waited for it.
func _process(_delta):
	var is_busy = EditorInterface.get_resource_filesystem().is_scanning() or not is_editor_idle()
	idle_frames = 0 if is_busy else idle_frames + 1
	if idle_frames == 30 and OS.has_environment("XIANGQI_PROBE"):
		set_process(false)
		await call(OS.get_environment("XIANGQI_PROBE"))
		print("probe done")


func is_editor_idle():
	var dialogs = get_tree().root.find_children("*", "ProgressDialog", true, false)
	return not dialogs.any(func(it): return it.visible)


func frames(count):
	for _frame in count:
		await get_tree().process_frame


func scenes_under(folder):
	var found = []
	for index in folder.get_file_count():
		if folder.get_file_type(index) == "PackedScene":
			found.append(folder.get_file_path(index))
	for index in folder.get_subdir_count():
		found += scenes_under(folder.get_subdir(index))
	return found


## Scripts cannot ask a node for its warnings, so they are read off the Scene dock.
func warnings_under(item):
	var found = []
	for index in item.get_button_count(0):
		var tip = item.get_button_tooltip_text(0, index)
		if "configuration warning" in tip:
			found.append("%s: %s" % [item.get_text(0), tip.c_escape()])
	for child in item.get_children():
		found += warnings_under(child)
	return found


func stones_on_show():
	var stones = EditorInterface.get_edited_scene_root().find_children("*", "Stone", true, false)
	return stones.filter(func(it): return it.is_visible_in_tree() and it.texture).size()


func open_every_scene():
	print("opens with\t", stones_on_show() if EditorInterface.get_edited_scene_root() else 0)
	var dock = get_tree().root.find_children("*", "SceneTreeDock", true, false)[0]
	var editors = dock.find_children("*", "SceneTreeEditor", true, false)
	var tree = editors.filter(func(it): return it.is_visible_in_tree())[0].get_child(0)
	for path in scenes_under(EditorInterface.get_resource_filesystem().get_filesystem()):
		EditorInterface.open_scene_from_path(path)
		await frames(4)
		var root = EditorInterface.get_edited_scene_root()
		if root.scene_file_path == path and tree.get_root().get_text(0) == root.name:
			print("opened\t", path)
		for warning in warnings_under(tree.get_root()):
			print("complaint\t", path, " ", warning)
		EditorInterface.close_scene()


func edit_the_board():
	EditorInterface.open_scene_from_path("res://addons/xiangqi/board.tscn")
	await frames(4)
	var board = EditorInterface.get_edited_scene_root()
	print("stones\t", stones_on_show())
	board.board_theme.board = load("res://addons/xiangqi/art/paper.svg")
	print("board\t", board.get_node("Board").texture.resource_path.get_file())
	board.board_theme.board = load("res://addons/xiangqi/art/wood.svg")
	var dock = get_tree().root.find_children("*", "SceneTreeDock", true, false)[0]
	for tree in dock.find_children("*", "Tree", true, false):
		if tree.is_visible_in_tree() and tree.get_root():
			print("icon\t", tree.get_root().get_icon(0).resource_path.get_file())


## Tries to save as a user would, then takes the dialog's only way out.
func press_save_and_quit():
	var dialog = get_tree().root.find_child("XiangqiLibraryGuard", true, false)
	print("dialog\t", dialog.visible and dialog.exclusive)
	for key in [KEY_S | KEY_MASK_CTRL, KEY_ENTER]:
		for pressed in [true, false]:
			var event = InputEventKey.new()
			event.keycode = key & KEY_CODE_MASK
			event.ctrl_pressed = key & KEY_MASK_CTRL != 0
			event.pressed = pressed
			Input.parse_input_event(event)
			await frames(5)
	await frames(100)
	print("still open")
	get_tree().quit()
