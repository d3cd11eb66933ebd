extends "../support/board_suite.gd"
## A script as an opponent, such as a player across a network.

var asked = []
var answers = []


func set_up():
	await super.set_up()
	board.black_player = Xiangqi.SCRIPT
	board.consult_scripts = true
	board.consent_requested.connect(func(side, proposal): asked.append(side + " " + proposal))
	board.proposal_answered.connect(func(proposal, accepted): answers.append([proposal, accepted]))
	tap("h2e2")
	board.play_move("h9g7")


func test_a_script_moves_only_for_its_own_side():
	check(not board.play_move("h0g2"))
	equal([played, board.get_move_pieces()], [["h2e2", "h9g7"], "Cn"])


func test_a_draw_needs_the_scripts_consent():
	check(not board.answer_proposal("black", true), "nothing was proposed")
	check(not board.offer_draw())
	check(not board.answer_proposal("red", true), "Red was not asked")
	check(board.answer_proposal("black", false))
	equal(ended, [])
	board.offer_draw()
	board.answer_proposal("black", true)
	equal([asked, answers], [["black draw", "black draw"], [["draw", false], ["draw", true]]])
	equal(ended, ["draw agreement"])


func test_an_undo_agreed_at_once_goes_back_to_the_persons_turn():
	board.consent_requested.connect(func(side, _proposal): board.answer_proposal(side, true))
	board.undo()
	equal([board.get_fen(), answers], [START, [["undo", true]]])


func test_a_move_overtakes_a_proposal():
	board.undo()
	tap("h0g2")
	check(not board.answer_proposal("black", true))
	equal([board.get_moves().size(), answers], [3, [["undo", false]]])


func test_a_server_sets_the_clocks():
	check(not board.set_time_left("red", 5), "there is no clock")
	board.clock_base = 600
	tap("h0g2")
	check(board.set_time_left("red", 42.5))
	equal(board.get_time_left("red"), 42.5)
	board.set_time_left("black", -1)
	await until(func(): return ended == ["red-wins timeout"])
