class_name LineDialog
extends Dialog
## A line to step through on a board of its own, with a caption for each move.

var _study: XiangqiStudy
## One for each move.
var _captions := PackedStringArray()

@onready var _board: GameMain = %Board


## The line that proves an explanation.
static func open(owner_app: App, explanation: XiangqiExplanation, flipped: bool) -> void:
	var dialog: LineDialog = owner_app.dialogs.push("line")
	var moves := explanation.line.duplicate()
	var captions := explanation.captions.duplicate()
	if explanation.instead:
		dialog.title = dialog.tr("What was better")
	else:
		moves.insert(0, explanation.played)
		captions.insert(0, explanation.text)
	dialog.show_line(explanation.fen, moves, captions, flipped)
	dialog.step(0 if explanation.instead else 1)


static func open_solution(owner_app: App, solution: XiangqiSolution, flipped: bool) -> void:
	var dialog: LineDialog = owner_app.dialogs.push("line")
	dialog.title = dialog.tr("Solution")
	dialog.show_line(solution.fen, solution.line, solution.captions, flipped)
	dialog.step(0)


func show_line(
	fen: String, moves: PackedStringArray, captions: PackedStringArray, flipped: bool
) -> void:
	app.preferences.dress(_board)
	_board.flipped = flipped
	_captions = captions
	_study = XiangqiStudy.from_fen(fen)
	for move in moves:
		_study.play(move)
	_study.go_to(0)


## The caption goes with the arrow, which is the move to come.
func step(plies: int) -> void:
	if _study.get_ply() + plies > _study.get_line_length():
		close()
		return
	_study.go_to(_study.get_ply() + plies)
	_board.show_study(_study)
	var next := _study.get_move(_study.get_ply() + 1, "iccs")
	_board.set_arrows([next.iccs] if next else [])
	(%Caption as Label).text = _captions[_study.get_ply()] if next else tr("The line ends here.")
	(%Count as Label).text = "%d / %d" % [_study.get_ply(), _study.get_line_length()]
	(%Previous as Button).disabled = _study.get_ply() == 0
	(%Next as Button).text = tr("Next") if next else tr("Done")
