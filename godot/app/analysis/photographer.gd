class_name Photographer
extends SubViewport
## Takes pictures of a study, on a board of its own that looks like another.

var _model: GameMain = (load("res://addons/xiangqi/board.tscn") as PackedScene).instantiate()
var _sketch := Sketch.new()


func _init(parent: Node, like: GameMain, pixels: Vector2i) -> void:
	size = pixels
	render_target_update_mode = UPDATE_ALWAYS
	_model.size = pixels
	_model.board_theme = like.board_theme
	_model.flipped = like.flipped
	_model.sound = false
	_model.slide_time = 0
	_sketch.board = _model
	_model.add_child(_sketch)
	add_child(_model)
	parent.add_child(self)


## Null where nothing is drawn.
func shoot(study: XiangqiStudy) -> Image:
	_model.show_study(study)
	_sketch.shapes = study.get_shapes()
	await get_tree().process_frame
	await get_tree().process_frame
	RenderingServer.force_draw(false)
	return get_texture().get_image()
