extends "../support/suite.gd"
## Godot checks a scene's connections only when their signals fire, so this checks them all.


func scenes_under(folder):
	var scenes = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".tscn"):
			scenes.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		scenes += scenes_under(folder.path_join(child))
	return scenes


func named(members, wanted):
	return members.filter(func(member): return member.name == wanted)


func check_connection(root, state, index):
	var source = root.get_node(state.get_connection_source(index))
	var target = root.get_node(state.get_connection_target(index))
	var signals = named(source.get_signal_list(), state.get_connection_signal(index))
	var methods = named(target.get_method_list(), state.get_connection_method(index))
	var place = "%s: %s" % [root.scene_file_path, state.get_connection_method(index)]
	if not signals or not methods:
		check(false, place + " or its signal is missing")
		return
	var given = signals[0].args.size() - state.get_connection_unbinds(index)
	given += state.get_connection_binds(index).size()
	var most = methods[0].args.size()
	var least = most - methods[0].default_args.size()
	check(given >= least and given <= most, "%s is given %d arguments" % [place, given])


func test_every_connection_fits_its_method():
	for path in scenes_under("res://app") + scenes_under("res://addons"):
		var root = load(path).instantiate()
		var state = load(path).get_state()
		for index in state.get_connection_count():
			check_connection(root, state, index)
		root.free()
