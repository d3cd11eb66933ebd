extends Node
## Names a container whose layout never settles, and stops before Godot's message queue overflows.

const MOST_SORTS = 100

var _sorts = {}


func _enter_tree():
	get_tree().node_added.connect(_watch)


func _process(_delta):
	_sorts.clear()


func _watch(added):
	if added is Container and not added.sort_children.is_connected(_count):
		added.sort_children.connect(_count.bind(added))


func _count(container):
	_sorts[container] = _sorts.get(container, 0) + 1
	if _sorts[container] == MOST_SORTS:
		push_error(
			"%s does not settle in a window of %s" % [container.get_path(), get_window().size]
		)
		OS.kill(OS.get_process_id())
