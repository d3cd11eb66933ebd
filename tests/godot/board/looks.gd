extends "../support/board_suite.gd"
## Themes, and what a project may put in their place.

const ART = "res://addons/xiangqi/art/"


func wood():
	return board.get_node("Board")


func test_every_board_goes_with_every_set():
	var seen = {}
	for name_of_board in BoardTheme.get_board_names():
		for stones in BoardTheme.get_stone_set_names():
			var look = BoardTheme.built_in(name_of_board, stones)
			board.board_theme = look
			check_drawing()
			check(wood().texture == look.board and look.board and look.stone and look.end_sound)
			for letter in "KABNRCPkabnrcp":
				contains(look.get_face(letter).resource_path, stones)
			for letter in look.inscription + "一二三四五六七八九0123456789abcdefghi":
				check(look.font.has_char(letter.unicode_at(0)), letter)
			seen[[look.board, look.red_general]] = true
	equal(seen.size(), 9)


func test_a_built_in_theme_is_ones_own_and_a_wrong_name_gives_none():
	BoardTheme.built_in("paper", "pictures").line_color = Color.GREEN
	check(BoardTheme.built_in("paper", "pictures").line_color != Color.GREEN)
	Engine.print_error_messages = false
	var wrong = [BoardTheme.built_in("../stone", "pictures"), BoardTheme.built_in("wood", "")]
	Engine.print_error_messages = true
	check(not wrong[0] and not wrong[1])


func test_a_change_inside_the_theme_shows_at_once():
	var look = BoardTheme.built_in("wood", "characters")
	board.board_theme = look
	tap("e0")
	await frames()
	var redraws = []
	board.get_node("Grid").draw.connect(func(): redraws.append(true))
	look.board = load(ART + "paper.svg")
	look.red_general = load(ART + "pictures/red_general.svg")
	look.selection_color = Color.ORANGE
	equal([wood().texture, stone_on("e0").texture], [look.board, look.red_general])
	equal(selection_box().self_modulate, Color.ORANGE)
	await frames()
	equal(redraws.size(), 1)


func test_a_listener_may_change_the_theme_as_it_changes():
	var look = BoardTheme.built_in("wood", "characters")
	board.board_theme = look
	board.changed.connect(
		func(): look.line_color = Color.RED if board.get_selected_square() else Color.BLUE
	)
	look.western_numerals = true
	equal(look.line_color, Color.BLUE)
	tap("e0")
	equal(look.line_color, Color.RED)


func test_the_scenes_own_sprites_outlast_the_theme():
	var own = load(ART + "contrast.svg")
	wood().texture = own
	selection_box().texture = load(ART + "stone.svg")
	board.get_node("View").tint_selection_box = false
	board.board_theme = BoardTheme.built_in("paper", "pictures")
	tap("e0")
	equal([wood().texture, selection_box().self_modulate], [own, Color.WHITE])
	check((wood().scale * own.get_size()).is_equal_approx(board.get_board_rect().size))
	wood().texture = null
	tap("e0")
	equal(wood().texture, board.board_theme.board)


func test_a_copy_or_a_saved_board_still_follows_its_theme():
	var saved = PackedScene.new()
	equal(saved.pack(board), OK)
	for copy in [board.duplicate(), saved.instantiate()]:
		copy.board_theme = BoardTheme.built_in("paper", "pictures")
		add_child(copy)
		equal(copy.get_node("Board").texture, copy.board_theme.board)


func test_a_mate_is_explained_only_while_it_is_on_show():
	tap(MATE)
	var mate = board.get_mate()
	equal([mate.general, Array(mate.checkers), Array(mate.screens)], ["e9", ["e4"], ["e6"]])
	equal(mate.covered.keys(), ["e8"])
	contains(mate.text, "Red's cannon attacks the general")
	await frames()
	board.view_ply(6)
	equal(board.get_mate(), {})
	board.load_fen("3k5/9/9/9/9/9/9/9/R8/4K4 w")
	tap("a1a8")
	contains(board.get_mate().text, "Black is not in check")
	await frames()
	board.new_game()
	board.resign("red")
	equal(board.get_mate(), {})
