extends "../support/app_suite.gd"
## Typing and correcting a score sheet, and what leaves the app as a file.

const OPENING = ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7"]
const MARKED = '[Red "Hu"]\n1. C2.5 {Sharp. [%eval 0.3]} H8+7 *'


func moves():
	var all = range(1, app.screen.study.get_line_length() + 1)
	return all.map(func(ply): return app.screen.study.get_move(ply, "iccs").iccs)


func offers():
	var list = node("Offers")
	return range(list.count).map(func(row): return list.describe.call(row).title)


func enter(text):
	type_text(text)
	press("Enter")
	await frames()


func saved(file_name):
	await pick_file(ProjectSettings.globalize_path("user://" + file_name))
	return FileAccess.get_file_as_bytes("user://" + file_name)


func test_forty_moves_are_typed_in_digits_without_the_mouse_and_survive_a_restart():
	await go_to("Study > Score sheet")
	for _round in 20:
		type_text("2283 2887 2322 2728 ")
	await enter("1/2-1/2")
	press("Escape")
	await frames()
	equal([moves().size(), app.screen.study.get_tags().Result], [80, "1/2-1/2"])
	await launch()
	await go_to("Study > Analysis board")
	equal(moves().size(), 80)


func test_completions_are_shown_and_chosen_by_key():
	await go_to("Study > Score sheet")
	type_text("h2+")
	await frames()
	equal(offers(), ["H2+1", "H2+3"])
	press("Down")
	equal(Array(board.get_arrows()), ["h0g2"])
	press("Enter")
	equal([board.get_last_move(), node("Entry").text], ["h0g2", ""])


func test_a_typed_slip_keeps_the_rest_and_the_first_offer_mends_it():
	await go_to("Study > Score sheet")
	type_text("C2.5 H8+7 H2+5 R9.8 R1.2 H2+3 ")
	await frames()
	contains(node("Advice").text, "2. H2+5")
	equal([offers()[0], board.interactive], ["2. H2+5 → H2+3", false])
	press("Enter")
	equal(board.get_moves().size(), 2)
	press("Down Enter")
	await choose("Done")
	equal(moves(), OPENING)


func test_moves_are_replaced_inserted_deleted_and_restored():
	await go_to("Study > Score sheet")
	type_text("C2.6 H8+7 R1.2 H2+3 ")
	press("Home")
	tap("h2e2")
	press("Right Insert Insert")
	type_text("H2+3 R9.8 ")
	press("Delete")
	await frames()
	check(node("Offers").visible)
	press("Ctrl+Z")
	await choose("Done")
	equal(moves(), OPENING)


func test_a_pasted_game_with_a_slip_is_marked_in_the_library_until_it_is_mended():
	app.records.open_text('[Red "Hu"]\n1. 炮二平五 马8进7 2. 马二进五 车9平8 3. 车一平二 马2进3 1-0')
	await records_settle()
	await choose("Close")
	await go_to("Library")
	contains(node("List").describe.call(0).detail, "Cut short")
	await tap_row(0)
	await choose("Correct the moves")
	await tap_row(0, node("Offers"))
	await choose("Done")
	equal([moves(), app.dialogs.is_open()], [OPENING, false])
	await go_to("Library")
	check("Cut short" not in node("List").describe.call(0).detail)


func test_evaluations_are_left_out_of_a_file_on_request():
	await drop([write_file("in/club.pgn", MARKED)])
	await choose("More > Save or share > Save as PGN")
	contains((await saved("with.pgn")).get_string_from_utf8(), "[%eval 0.3]")
	await choose("More > Save or share > With evaluations and arrows > Save as PGN")
	contains((await saved("without.pgn")).get_string_from_utf8(), "{Sharp.}")
	await go_to("Library > More > Export these games > Save as PGN")
	contains((await saved("all.pgn")).get_string_from_utf8(), "{Sharp.}")


func test_a_game_and_a_selection_are_printed():
	await drop([write_file("in/club.pgn", ANNOTATED)])
	await choose("More > Save or share > Print > Save as PDF")
	equal((await saved("game.pdf")).slice(0, 5).get_string_from_ascii(), "%PDF-")
	await go_to("Library > More > Print > US Letter > Save as PDF")
	var worksheet = (await saved("sheet.pdf")).hex_encode()
	equal(worksheet.count("/MediaBox [0 0 612 792]".to_ascii_buffer().hex_encode()), 2)


func test_back_after_done_leads_past_the_sheet():
	await go_to("Study > Score sheet")
	type_text("C2.5 H8+7 ")
	await choose("Done")
	tap("h0g2")
	await choose("Back")
	equal(app.screen.place, Frame.Place.STUDY)
	await choose("Analysis board")
	equal(app.screen.study.get_move_count(), 3)
