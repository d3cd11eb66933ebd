class_name LineDialog
extends Dialog
## The line that proves an explanation, to step through on a board of its own.

var _study: XiangqiStudy

@onready var _board: GameMain = %Board


static func open(owner_app: App, explanation: XiangqiExplanation, flipped: bool) -> void:
	(owner_app.dialogs.push("line") as LineDialog).show_line(explanation, flipped)


func show_line(explanation: XiangqiExplanation, flipped: bool) -> void:
	app.preferences.dress(_board)
	_board.flipped = flipped
	_study = XiangqiStudy.from_fen(explanation.fen)
	if explanation.instead:
		title = tr("What was better")
	else:
		_study.play(explanation.played)
	var first := _study.get_ply()
	for move in explanation.line:
		_study.play(move)
	_study.go_to(first)
	_step(0)


func _step(plies: int) -> void:
	if _study.get_ply() + plies > _study.get_line_length():
		close()
		return
	_study.go_to(_study.get_ply() + plies)
	_board.show_study(_study)
	var next := _study.get_move(_study.get_ply() + 1, "iccs")
	_board.set_arrows([next.iccs] if next else [])
	(%Count as Label).text = "%d / %d" % [_study.get_ply(), _study.get_line_length()]
	(%Previous as Button).disabled = _study.get_ply() == 0
	(%Next as Button).text = tr("Next") if next else tr("Done")
