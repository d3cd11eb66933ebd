extends Control
## Steps through a game record, with its moves in Chinese.

## A game in any text format that the add-on reads.
@export_multiline var record: String
@export var board: GameMain
@export var moves: ItemList

var _study: XiangqiStudy


func _ready() -> void:
	_study = XiangqiStudy.from_bytes(record.to_utf8_buffer())
	if not _study:
		push_error("The viewer's record holds no game.")
		_study = XiangqiStudy.from_fen("")
	for warning in _study.get_warnings():
		push_warning(warning)
	for ply in _study.get_line_length():
		var move := _study.get_move(ply + 1, "simplified")
		var row := moves.add_item("%d. %s" % [move.number, move.name])
		var is_red: bool = move.piece == move.piece.to_upper()
		moves.set_item_custom_fg_color(row, Color.LIGHT_CORAL if is_red else Color.WHITE)
	_show(0)


func _step(plies: int) -> void:
	_show(_study.get_ply() + plies)


func _on_move_chosen(index: int) -> void:
	_show(index + 1)


func _show(ply: int) -> void:
	_study.go_to(ply)
	board.show_study(_study)
	moves.deselect_all()
	if _study.get_ply() > 0:
		moves.select(_study.get_ply() - 1)
		moves.ensure_current_is_visible()
