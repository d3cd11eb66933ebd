extends "../support/board_suite.gd"
## Selection, turns and input.


func test_thirty_two_stones_stand_with_red_at_the_bottom():
	equal(board.get_fen(), START)
	equal(board.find_children("*", "Stone", true, false).size(), 32)
	var faces = {}
	for stone in board.get_stones():
		faces[stone.texture] = true
	equal(faces.size(), 14)
	var general = stone_on("e0")
	equal([general.side, general.kind, general.row, general.column], ["red", "general", 9, 4])
	check(general.position.y > stone_on("e9").position.y)
	check_drawing()


func test_1_after_a_move_the_box_hides_and_any_stone_can_be_selected():
	tap("h2")
	check(selection_box().visible)
	tap("e2")
	check(not selection_box().visible)
	for stone in board.get_stones().filter(func(it): return it.side == "black"):
		tap(stone.get_square())
		equal(board.get_selected_square(), stone.get_square())


func test_2_tapping_a_friend_moves_the_box():
	tap("a0 b0")
	equal(board.get_selected_square(), "b0")
	equal(selection_box().position, board.get_square_position("b0"))
	equal([board.get_fen(), played, rejected], [START, [], []])


func test_3_a_captured_stone_disappears():
	var victim = stone_on("b9")
	tap("b2b9")
	await slides_end()
	check(victim.captured and not victim.visible)
	check_drawing()


func test_4_the_capturer_is_selected_on_its_victims_point():
	tap("b2b9 a6a5 b9")
	equal(board.get_selected_square(), "b9")
	tap("b8 a9b9")
	equal(played, ["b2b9", "a6a5", "b9b8", "a9b9"])


func test_5_red_starts_and_turns_alternate():
	tap("a9")
	equal([board.get_selected_square(), board.get_refusal().code], ["", "wrong-turn"])
	tap("a0a1 i0")
	equal([board.get_selected_square(), board.get_turn()], ["", "black"])
	tap("a9a8")
	equal(board.get_turn(), "red")


func test_6_a_tap_takes_effect_on_release():
	touch(point(board, "h2"), true)
	equal(board.get_selected_square(), "")
	touch(point(board, "h2"), false)
	equal(board.get_selected_square(), "h2")


func test_6_the_nearest_point_is_hit_however_the_board_stands():
	board.position = Vector2(130, 40)
	board.size = Vector2(700, 500)
	board.scale = Vector2(0.8, 1.2)
	board.rotation = 0.1
	for flipped in [false, true]:
		board.flipped = flipped
		var outward = board.get_square_position("a0") - board.get_square_position("b1")
		for reach in [[Vector2(0.48, 0.48), "a0"], [Vector2(0.52, 0), ""], [Vector2(0, 0.52), ""]]:
			board.new_game()
			tap_at(in_window(board, board.get_square_position("a0") + outward * reach[0]))
			equal(board.get_selected_square(), reach[1])
		check_drawing()


func test_7_a_refusal_or_a_miss_keeps_the_selection():
	tap("b0d1")
	tap_at(in_window(board, Vector2(2, 2)))
	equal([board.get_selected_square(), board.get_fen(), rejected], ["b0", START, ["b0d1"]])


func test_7_a_refusal_says_why_and_marks_the_cause():
	var cases = [
		[START, "b0d1", "leg-blocked", ["c0"], "leg"],
		[START, "b2b1 a6a5 c0a2", "eye-blocked", ["b1"], "eye"],
		[START, "b2b7", "no-screen", ["b2", "b7"], "screen"],
		[START, "d0c1", "leaves-palace", [], "palace"],
		["4k4/9/9/9/9/2B6/9/9/9/R2K5 w", "c4e6", "crosses-river", [], "river"],
		[START, "h2e2 d9e8 e2e6 a6a5", "ignores-check", ["e6"], "check"],
		["4k4/9/9/9/4P4/9/9/9/9/4K4 w", "e5d5", "generals-face", ["e0", "e9"], "face"],
	]
	for case in cases:
		board.load_fen(case[0])
		tap(case[1])
		await frames()
		var refusal = board.get_refusal()
		equal([refusal.code, Array(refusal.squares)], [case[2], case[3]])
		contains(refusal.text, case[4])


func test_8_a_second_tap_or_escape_clears_the_selection():
	tap("h2 h2")
	equal(board.get_selected_square(), "")
	tap("h2")
	press("Escape")
	equal(board.get_selected_square(), "")
	check(not selection_box().visible)


func test_9_dragging_moves_and_a_refused_drop_returns_the_stone():
	var horse = stone_on("b0")
	touch(point(board, "b0"), true)
	slide_finger(point(board, "b0"), point(board, "b4"))
	check(horse.position.is_equal_approx(board.get_square_position("b4")))
	touch(point(board, "b4"), false)
	await slides_end()
	check_drawing()
	drag_at(point(board, "b0"), point(board, "c2"))
	equal([played, rejected], [["b0c2"], ["b0b4"]])


func test_9_a_second_finger_does_nothing():
	touch(point(board, "h2"), true)
	touch(point(board, "a0"), true, 1)
	touch(point(board, "a0"), false, 1)
	equal(board.get_selected_square(), "")
	touch(point(board, "h2"), false)
	equal(board.get_selected_square(), "h2")


func test_9_a_cancelled_touch_does_nothing():
	tap("a0")
	touch(point(board, "a1"), true)
	touch(point(board, "a1"), false, 0, true)
	touch(point(board, "h2"), true)
	slide_finger(point(board, "h2"), point(board, "e2"))
	touch(point(board, "e2"), false, 0, true)
	await slides_end()
	equal([board.get_fen(), board.get_selected_square()], [START, "a0"])
	check_drawing()


func test_9_a_touch_and_a_click_are_one_action_each():
	tap("h2")
	mouse(point(board, "e2"), true)
	mouse(point(board, "e2"), false)
	equal([played, rejected, board.get_selected_square()], [["h2e2"], [], ""])


func test_10_a_move_slides_on_top_and_the_victim_goes_on_arrival():
	var cannon = stone_on("b2")
	var victim = stone_on("b9")
	tap("b2b9")
	equal(board.get_piece_at("b9"), "C")
	equal(cannon.get_index(), 31)
	var tweens = get_tree().get_processed_tweens()
	tweens.map(func(tween): return tween.custom_step(0.28))
	check(victim.visible and cannon.position != board.get_square_position("b9"))
	check(cannon.position != board.get_square_position("b2"))
	tweens.map(func(tween): return tween.custom_step(0.03))
	check_drawing()


func test_10_moves_faster_than_the_slide_end_up_drawn_correctly():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for ply in 80:
		var moves = board.get_legal_moves()
		if ply % 7 == 6 or moves.is_empty():
			board.undo()
		else:
			tap(moves[random.randi() % moves.size()])
		await frames(random.randi() % 3)
	check(played.size() > 60)
	await slides_end()
	check_drawing()


func test_11_destinations_the_last_move_and_check_are_shown():
	tap("h2e2 d9e8 e2")
	contains(board.get_destinations(), "e6")
	check("e5" not in board.get_destinations())
	tap("e6")
	equal(
		[board.get_last_move(), board.is_check(), board.get_general_square()], ["e2e6", true, "e9"]
	)
	equal(
		board.get_node("Announcer").text,
		"Red's cannon on e2 takes Black's soldier on e6. Check! Black's general is attacked."
	)
	equal(board.get_node("Sounds").stream, board.board_theme.check_sound)


func test_12_arrows_move_a_cursor_and_enter_or_space_taps():
	press("Down Enter Up Space")
	equal(played, ["e3e4"])
	board.flipped = true
	press("Down Down Left Left Left Left Left")
	equal(board.get_cursor_square(), "i6")
	contains(board.accessibility_description, "Black's soldier")
