extends SceneTree
## Prints what scripts and scenes can rely on in the add-on, one promise a line.
## An addition only adds lines: a method has one for each number of arguments that it takes.

const ADDON := "res://addons/xiangqi/"
const ASSET_FOLDERS: PackedStringArray = [
	"art", "art/characters", "art/pictures", "sounds", "themes"
]


func _initialize() -> void:
	var promises := PackedStringArray()
	for title: String in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION:
			for promise: String in _of_class(title):
				promises.append("%s %s" % [title, promise])
	for folder: String in ASSET_FOLDERS:
		for file: String in ResourceLoader.list_directory(ADDON + folder):
			if not file.ends_with("/"):
				promises.append("file %s/%s" % [folder, file])
	var scene: PackedScene = load(ADDON + "board.tscn")
	promises.append("file board.tscn is a %s" % scene.get_state().get_node_type(0))
	promises.sort()
	for promise in promises:
		print("api: ", promise)
	quit()


func _of_class(title: String) -> PackedStringArray:
	var promises := PackedStringArray(["can be made"] if ClassDB.can_instantiate(title) else [])
	while title:
		promises.append("is a " + title)
		if ClassDB.class_get_api_type(title) == ClassDB.API_EXTENSION:
			promises.append_array(_methods(title) + _properties(title))
			for it: Dictionary in ClassDB.class_get_signal_list(title, true):
				promises.append("signal %s(%s)" % [it.name, _types(it.args)])
			for constant in ClassDB.class_get_integer_constant_list(title, true):
				var value := ClassDB.class_get_integer_constant(title, constant)
				promises.append("const %s = %d" % [constant, value])
		title = ClassDB.get_parent_class(title)
	return promises


func _methods(title: String) -> PackedStringArray:
	var promises := PackedStringArray()
	for it: Dictionary in ClassDB.class_get_method_list(title, true):
		if it.name.begins_with("_") and not it.flags & METHOD_FLAG_VIRTUAL:
			continue
		var kind := "static func" if it.flags & METHOD_FLAG_STATIC else "func"
		for count: int in range(it.args.size() - it.default_args.size(), it.args.size() + 1):
			var arguments := _types(it.args.slice(0, count))
			promises.append("%s %s(%s) -> %s" % [kind, it.name, arguments, _type(it["return"])])
	return promises


func _properties(title: String) -> PackedStringArray:
	var promises := PackedStringArray()
	for it: Dictionary in ClassDB.class_get_property_list(title, true):
		if it.usage & (PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP | PROPERTY_USAGE_CATEGORY):
			continue
		promises.append("var %s: %s" % [it.name, _type(it)])
		if ClassDB.class_get_property_setter(title, it.name):
			promises.append("var %s can be set" % it.name)
		if it.usage & PROPERTY_USAGE_STORAGE:
			promises.append("var %s is saved in scenes" % it.name)
		if it.hint == PROPERTY_HINT_ENUM:
			for choice: String in it.hint_string.split(","):
				promises.append("var %s can be %s" % [it.name, choice])
	return promises


func _types(values: Array) -> String:
	return ", ".join(values.map(_type))


func _type(value: Dictionary) -> String:
	if value.type == TYPE_NIL:
		return "Variant" if value.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if value.type == TYPE_OBJECT:
		return value["class_name"]
	if value.hint in [PROPERTY_HINT_ARRAY_TYPE, PROPERTY_HINT_DICTIONARY_TYPE]:
		return "%s[%s]" % [type_string(value.type), value.hint_string]
	return type_string(value.type)
