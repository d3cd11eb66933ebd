extends "../support/board_suite.gd"
## The rules, as played by touch.

const BARE_GENERALS = "3k5/9/9/9/9/9/9/9/9/4K4 w"


func check_all_legal(line):
	tap(line)
	equal(" ".join(played), line)


func check_last_refused(line, code):
	tap(line)
	equal([" ".join(played + rejected), rejected.size(), board.get_refusal().code], [line, 1, code])


func test_the_corner_chariot_moves_first():
	check_all_legal("a0a1")


func test_the_corner_chariot_can_be_captured():
	var chariot = stone_on("a0")
	check_all_legal("a3a4 a6a5 a4a5 a9a5 i0i1 a5a0")
	check(chariot.captured)


func test_a_cannon_does_not_capture_over_two_screens():
	check_last_refused("a0a1 a6a5 a1b1 b7b0", "too-many-screens")


func test_the_corner_chariot_is_a_screen():
	check_all_legal("a0a2 i6i5 b2b1 i5i4 a2b2 b7b1")


func test_check_may_not_be_ignored():
	check_last_refused("h2e2 d9e8 e2e6 a6a5", "ignores-check")


func test_under_capture_rules_check_may_be_ignored():
	board.rule_set = "capture"
	check_all_legal("h2e2 d9e8 e2e6 a6a5 e6e9")
	equal(ended, ["red-wins general-captured"])
	check(not board.is_check())


func test_an_advisor_may_not_become_a_screen():
	check_last_refused("h2e2 a6a5 e2e6 d9e8", "exposes-general")


func test_bare_generals_may_not_face_and_are_a_draw():
	board.load_fen(BARE_GENERALS)
	check_last_refused("e0d0", "generals-face")
	tap("e1")
	equal(ended, ["draw insufficient-material"])


func test_under_capture_rules_the_general_flies():
	board.rule_set = "capture"
	board.load_fen(BARE_GENERALS)
	check_all_legal("e0d0 d9d0")
	equal(ended, ["black-wins general-captured"])


func test_checkmate_ends_the_game():
	check_all_legal(MATE)
	tap("a5a4")
	equal([ended, played.size(), board.play_move("a5a4")], [["red-wins checkmate"], 7, false])


func test_stalemate_is_a_loss():
	board.load_fen("3k5/9/9/9/9/9/9/9/R8/4K4 w")
	check_all_legal("a1a8")
	equal(ended, ["red-wins stalemate"])


func test_a_perpetual_chase_is_warned_of_and_then_loses():
	board.load_fen("3k5/9/7c1/R8/9/9/9/9/9/5K3 w")
	tap("a6a7 h7h6 a7a6 h6h7")
	await frames()
	var warning = board.get_warning()
	equal([warning.offender, Array(warning.attackers), warning.target], ["red", ["a6"], "h7"])
	tap("a6a7 h7h6 a7a6 h6h7")
	equal(ended, ["black-wins perpetual-chase"])


func test_a_freed_board_leaves_nothing_behind():
	var nodes = Performance.get_monitor(Performance.OBJECT_NODE_COUNT)
	tap("h2e2 h9")
	board.free()
	board = add_board()
	await frames()
	equal([board.get_fen(), board.get_selected_square()], [START, ""])
	equal(Performance.get_monitor(Performance.OBJECT_NODE_COUNT), nodes)
	equal(Node.get_orphan_node_ids().size(), 0)


func test_two_boards_are_independent():
	var other = add_board()
	board.size = Vector2(400, 460)
	other.size = Vector2(300, 400)
	other.position = Vector2(450, 0)
	tap("h2e2 h9")
	tap_on(other, "a0")
	equal([other.get_fen(), other.get_selected_square()], [START, "a0"])
	equal([played, board.get_selected_square()], [["h2e2"], "h9"])
