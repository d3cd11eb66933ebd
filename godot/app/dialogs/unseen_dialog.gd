class_name UnseenDialog
extends Dialog
## In Jieqi: what may be under the covers. Each of two friends can look at their own captures here.

var _board: GameMain
var _pieces: UnseenPieces


static func open(owner_app: App, board: GameMain, is_shared: bool) -> void:
	(owner_app.dialogs.push("unseen") as UnseenDialog).show_for(board, is_shared)


## The screen [param is_shared] when two people play at it.
func show_for(board: GameMain, is_shared: bool) -> void:
	_board = board
	_pieces = UnseenPieces.new()
	_pieces.board = board
	_pieces.is_stacked = true
	(%Explanation as Control).add_sibling(_pieces)
	(%Viewer as Choice).visible = is_shared and not board.get_result()
	(%Viewer as Choice).value = ""
	_show_view_of("")


func _show_view_of(viewer: String) -> void:
	_pieces.viewer = viewer
	var taken: StonePicture = %Taken
	taken.look = _board.board_theme
	taken.letters = _board.get_captures(viewer, viewer) if viewer else ""
	taken.visible = (%Viewer as Choice).visible
