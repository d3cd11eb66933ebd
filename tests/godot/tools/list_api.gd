extends SceneTree
## Writes the add-on's classes to the JSON file named after "--", for the manual's tests.
## Each class has its members, inherited ones too, and the classes that they take or give.
## A method or a signal has its least and its most arguments; any other member has null.

const ADDON = "res://addons/xiangqi/"


func _initialize():
	var classes = {}
	for title in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION:
			classes[title] = _describe_class(title)
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with(ADDON):
			classes[entry["class"]] = _describe_script(load(entry.path))
	# The manual knows the board's scripts by the names of their nodes.
	var board = load(ADDON + "board.tscn").instantiate()
	for child in board.get_children():
		var script = child.get_script()
		classes[child.name] = (
			_describe_script(script) if script else _describe_class(child.get_class())
		)
	board.free()
	var file = FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	file.store_string(JSON.stringify(classes))
	file.close()
	quit()


func _describe_class(title):
	var description = _describe(
		ClassDB.class_get_method_list(title),
		ClassDB.class_get_signal_list(title),
		ClassDB.class_get_property_list(title)
	)
	for constant in ClassDB.class_get_integer_constant_list(title):
		description.members[constant] = null
	return description


func _describe_script(script):
	var description = _describe(
		script.get_script_method_list(),
		script.get_script_signal_list(),
		script.get_script_property_list()
	)
	description.members.merge(_describe_class(script.get_instance_base_type()).members)
	for constant in script.get_script_constant_map():
		description.members[constant] = null
	return description


func _describe(methods, signals, properties):
	var members = {}
	var related = {}
	for property in properties:
		members[property.name] = null
		related[_class_of(property)] = true
	for method in methods + signals:
		members[method.name] = [method.args.size() - method.default_args.size(), method.args.size()]
		for value in method.args + [method["return"]]:
			related[_class_of(value)] = true
	return {"members": members, "related": related.keys()}


func _class_of(value):
	return value.hint_string if value.type == TYPE_ARRAY else str(value["class_name"])
