class_name Commentary
extends Object
## What the card beside the board says about a game.

const OPENING_PLIES := 24


## To the player of [param side], or with none to both. [param note] is passing news.
static func tell(speech: Speech, board: GameMain, side: String, note: String) -> void:
	var turn := board.get_turn()
	var is_mover := side in ["", turn]
	var refusal: String = board.get_refusal().get("text", "")
	if refusal and is_mover:
		if board.get_role_at(board.get_selected_square()):
			refusal = "%s %s" % [_covered_rule(speech), refusal]
		speech.say("", refusal, Speech.Mood.BAD)
	elif board.get_viewed_ply() < board.get_move_pieces().length():
		speech.say(speech.tr("Looking back"), speech.tr("Tap the board to return."))
		speech.show_icon("undo")
	elif board.get_result():
		_tell_result(speech, board, side)
	elif board.paused:
		speech.say(speech.tr("Paused"), speech.tr("The clocks are stopped."))
		speech.show_icon("pause")
	elif board.get_warning():
		speech.say("", board.get_warning().text, Speech.Mood.BAD)
		speech.show_icon("alert")
	elif board.is_check() and is_mover:
		var advice := speech.tr("Move your general, block the attack, or take the attacker.")
		if _is_cannon_check(board):
			advice = speech.tr("Move your general, take the cannon, or remove or add a screen.")
		speech.say(speech.tr("Check!"), note if note else advice, Speech.Mood.BAD)
		speech.show_icon("alert")
	else:
		_tell_turn(speech, board, side, note)


static func _covered_rule(speech: Speech) -> String:
	return speech.tr("A covered piece moves like the piece that starts on its point.")


static func _is_cannon_check(board: GameMain) -> bool:
	var checkers := board.get_checkers()
	return checkers.size() == 1 and board.get_piece_at(checkers[0]).to_upper() == "C"


static func _tell_turn(speech: Speech, board: GameMain, side: String, note: String) -> void:
	var turn := board.get_turn()
	var held := board.get_piece_at(board.get_selected_square()) if side in ["", turn] else ""
	if side == turn:
		var advice := _advice(speech, board, held)
		speech.say(
			speech.tr("Your move"),
			note if note else advice,
			Speech.Mood.GOOD if board.face_to_face else Speech.Mood.PLAIN
		)
	elif side and board.is_thinking() and not board.face_to_face:
		speech.say(speech.tr("Thinking…"), note)
	else:
		var headline := speech.tr("{side} to move").format({"side": Words.side(turn)})
		speech.say(headline, note if note or side else _advice(speech, board, held))
	speech.emblem.show_stone(board.board_theme, held if held else Words.general(turn))


## Names the piece in hand, for those who cannot read it.
static func _advice(speech: Speech, board: GameMain, held: String) -> String:
	if board.get_arrows():
		return speech.tr("The arrow shows a good move.")
	if not held:
		if board.get_viewed_ply() < 2 and board.rule_set == Xiangqi.RULES_JIEQI:
			return _covered_rule(speech)
		if board.get_viewed_ply() < 2:
			return speech.tr("Tap a piece, then a point.")
		return (
			board.get_opening().get("name", "") if board.get_viewed_ply() <= OPENING_PLIES else ""
		)
	var role := board.get_role_at(board.get_selected_square())
	var pieces := {
		"K": speech.tr("General: one step, inside the palace."),
		"A": speech.tr("Advisor: one diagonal step, inside the palace."),
		"B": speech.tr("Elephant: two diagonal steps, never over the river."),
		"N": speech.tr("Horse: one step straight, then one diagonally."),
		"R": speech.tr("Chariot: any distance along a line."),
		"C": speech.tr("Cannon: slides, and jumps one piece to capture."),
		"P": speech.tr("Soldier: forward, and sideways once over the river."),
	}
	if role:
		return speech.tr("Moves once like this. {rule}").format({"rule": pieces[role.to_upper()]})
	if board.rule_set == Xiangqi.RULES_JIEQI:
		pieces.A = speech.tr("Advisor: one diagonal step, anywhere.")
		pieces.B = speech.tr("Elephant: two diagonal steps, anywhere.")
	return pieces[held.to_upper()]


static func _tell_result(speech: Speech, board: GameMain, side: String) -> void:
	var why := board.get_status_text()
	var mate: String = board.get_mate().get("text", "")
	var winner := board.get_result().trim_suffix("-wins")
	if winner == Xiangqi.DRAW:
		speech.say(speech.tr("Draw"), why)
		speech.show_icon("draw")
	elif side in ["", winner]:
		var won := speech.tr("{side} wins").format({"side": Words.side(winner)})
		speech.say(speech.tr("You won") if side else won, why, Speech.Mood.GOOD, mate)
		speech.show_icon("trophy")
	else:
		speech.say(speech.tr("You lost"), why, Speech.Mood.BAD, mate)
		speech.show_icon("flag")
