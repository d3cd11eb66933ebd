extends "../support/app_suite.gd"
## Whatever the player enters stays with its game.


func game_ratings():
	return Array(app.progress.get_summary().game_ratings)


func import_two():
	await drop([write_file("in/club.pgn", ANNOTATED + ANNOTATED.replace("Hu", "Li"))])


func rows():
	await go_to("Library")
	app.records.browser.show_all()
	await records_settle()
	return node("List").count


func act_on(row, labels):
	await tap_row(row, node("List"), 0.97)
	await choose(labels)
	await records_settle()


func step(key):
	press(key)
	await records_settle()


func test_a_line_stays_through_other_games_and_a_restart_until_it_is_reverted():
	await import_two()
	await tap_row(0)
	tap("a3a4")
	await step("Ctrl+Down")
	equal([node("Title").text, node("NextGame").disabled], ["Li – Yang [b]", true])
	await step("Ctrl+Up")
	equal(app.screen.study.get_move_count(), 7)
	await launch()
	equal(await rows(), 2)
	contains(node("List").describe.call(0).detail, "Edited")
	await tap_row(0)
	tap("a3a4")
	await choose("Back to the main line")
	equal([app.screen.study.get_ply(), app.screen.study.is_in_variation()], [0, false])
	for labels in ["More > Edit the game > Revert to the original > Revert", "Undo"]:
		await choose(labels)
		equal(app.screen.study.get_move_count(), 7 if labels == "Undo" else 6)
	await choose("More > Edit the game > Revert to the original > Revert")
	equal(await rows(), 2)
	check("Edited" not in node("List").describe.call(0).detail)


func test_an_offer_to_undo_ends_with_its_game():
	await import_two()
	await tap_row(0)
	press("End Delete")
	contains(app.toast.message(), "Moves deleted.")
	await step("Ctrl+Down")
	equal(app.toast.message(), "")


func test_a_pasted_position_is_filed_once_something_is_added():
	app.records.open_text("3k5/9/9/9/9/9/9/9/R8/4K4 w")
	equal(await rows(), 0)
	await go_to("Study > Analysis board")
	tap("a1a2")
	equal(await rows(), 1)


func test_notes_on_a_played_game_make_no_second_row():
	await play_a_friend()
	tap("h2e2 a6a5")
	await choose("More > Analyse, save or share")
	tap("c3c4")
	app.to_play()
	tap("e2e6 i6i5 b2b4 i5i4 b4e4")
	equal(await rows(), 1)
	await tap_row(0)
	equal([app.screen.study.get_line_length(), app.screen.study.get_move_count()], [7, 8])


func test_restore_brings_back_its_own_game_and_leaves_a_later_paste():
	await import_two()
	await act_on(0, "Delete")
	app.records.open_text(ANNOTATED.replace("Hu", "Wu"))
	await records_settle()
	await choose("Restore")
	equal(await rows(), 3)


func test_only_the_player_erases_and_is_asked_first():
	await import_two()
	await tap_row(0)
	await go_to("Library")
	await act_on(0, "Delete")
	await tap_row(app.records.browser.collections.size() + 1, node("Places"))
	await choose("More > Erase for good > Cancel")
	equal(node("List").count, 1)
	await choose("More > Erase for good > Erase for good")
	await records_settle()
	equal([node("List").count, await rows()], [0, 1])
	await go_to("Study > Analysis board")
	equal(app.screen.study.get_move_count(), 0)


func test_every_unfinished_game_can_be_continued_with_its_clocks():
	app.settings.clock_minutes = 3
	app.settings.friend_clock_minutes = 10
	for moves in ["h2e2", "c3c4 g6g5", "g0e2"]:
		await play_a_friend()
		tap(moves)
	await launch()
	equal(await rows(), 2)
	await tap_row(0)
	await choose("Continue the game")
	await records_settle()
	equal([Array(board.get_moves()), board.clock_base, board.paused], [["c3c4", "g6g5"], 600, true])
	check(board.get_time_left("red") > 600)
	equal(await rows(), 2)


func test_leaving_a_rated_game_is_a_loss_and_analysing_it_makes_it_unrated():
	await choose("Skip")
	await new_game()
	play_for_both("h2e2 h9g7")
	await play_a_friend()
	await choose("Cancel")
	equal([board.get_moves().size(), game_ratings()], [2, []])
	await new_game("Computer")
	await choose("Give it up")
	var ratings = game_ratings()
	check(ratings.size() == 1 and ratings[0] > 0 and ratings[0] < 400)
	play_for_both("h2e2 h9g7")
	await choose("More > Analyse, save or share")
	contains(app.toast.message(), "no longer rated")
	await launch()
	board.resign("red")
	equal(game_ratings(), ratings)


func test_copies_can_be_seen():
	await import_two()
	await drop([write_file("in/other.pgn", ANNOTATED.replace("Club night", "Cup"))])
	equal(await rows(), 2)
	await act_on(0, "Show its copies")
	var details = [0, 1].map(
		func(row): return node("List").describe.call(row).detail.get_slice(" ", 0)
	)
	equal([node("List").count, details], [2, ["other", "club"]])


func test_a_file_is_read_again_in_the_encoding_that_reads_well():
	var path = write_file("in/club.pgn", "")
	var file = FileAccess.open(path, FileAccess.WRITE)
	file.store_buffer(ANNOTATED.to_utf16_buffer())
	file.close()
	await drop([path])
	await choose("Choose the encoding")
	await records_settle()
	var offered = range(node("List").count).map(node("List").describe)
	await tap_row(offered.find_custom(func(it): return it.detail == "UTF-16LE"))
	equal([node("Title").text, app.screen.study.get_move_count()], ["Hu – Yang [b]", 6])


func test_presses_for_the_next_game_all_count_while_it_is_being_read():
	var game = func(number): return '[Red "r%d"]\n[Black "b%d"]\n1. h2e2 *\n' % [number, number]
	await drop([write_file("club.pgn", "\n".join(range(5).map(game)))])
	await tap_row(0)
	press("Ctrl+Down Ctrl+Down Ctrl+Down")
	await records_settle()
	equal(app.screen.study.get_tags().Red, "r3")
