class_name EarlyArt
extends RefCounted
## Decodes a board and its stones on another thread, while the first screen is being built.

const ART := "res://addons/xiangqi/art"

var _paths := PackedStringArray()


func _init(board: String, pieces: String) -> void:
	_paths.append("%s/boards/%s.tres" % [ART, board])
	for file in ResourceLoader.list_directory(ART.path_join(pieces)):
		_paths.append(ART.path_join(pieces).path_join(file))
	for path in _paths:
		ResourceLoader.load_threaded_request(path)


## Waits for the rest. Whatever loads the same files finds them for as long as the result is kept.
func finish() -> Array[Resource]:
	var art: Array[Resource] = []
	for path in _paths:
		art.append(ResourceLoader.load_threaded_get(path))
	return art
