extends "../support/app_suite.gd"
## A game with another device, over real sockets.

var other


func hears(words):
	await until(func(): return words in said())


func is_asked(words):
	await hears(words)
	check(node("Primary").disabled, "a tap meant for Undo would accept")
	await until(func(): return not node("Primary").disabled)


func host():
	await go_to("Two devices > Host a game")
	other = other_device()
	equal(other.join(app.screen.link.get_code()), "")
	await hears("[b]Bo wants to play.")
	await until(func(): return other.state.phase == "asking")
	await choose("Accept")
	await until(func(): return other.state.phase == "playing")
	equal([node("Pieces").visible, node("Pieces").letters], [true, other.state.pieces])


func exchange(own, others):
	tap(own)
	await until(func(): return other.board.get_last_move() == own)
	check(other.board.play_move(others))
	await until(func(): return board.get_last_move() == others)


func test_a_hosted_game_has_take_backs_a_draw_and_a_rematch_and_is_filed():
	await host()
	await exchange("h2e2", "h9g7")
	press("H Ctrl+L M")
	check(app.screen is NetworkScreen and board.get_arrows().is_empty())
	await choose("Undo")
	await until(func(): return other.state.offer == "undo")
	other.answer(false)
	await hears("declined")
	other.offer("undo")
	await is_asked("asks to take a move back")
	await choose("Accept")
	await until(func(): return other.board.get_moves().size() == 1)
	other.offer("draw")
	await is_asked("offers a draw")
	await choose("Accept > Rematch,\ncolours swapped")
	await until(func(): return other.state.offer == "rematch")
	other.answer(true)
	await until(func(): return board.flipped and other.state.side == "red")
	other.board.play_move("c3c4")
	await until(func(): return board.get_last_move() == "c3c4")
	await choose("Resign > Resign")
	await until(func(): return other.board.get_result() == "red-wins")
	await go_to("Library")
	equal(node("List").count, 2)


func test_an_offer_can_be_withdrawn_and_closes_no_dialog():
	await host()
	await exchange("h2e2", "h9g7")
	check(not node("Pieces").visible)
	await choose("Undo")
	await until(func(): return other.state.offer == "undo")
	await choose("Withdraw the offer")
	await until(func(): return other.state.offer == "")
	check("declined" not in said())
	await choose("More > Settings")
	other.offer("draw")
	await until(func(): return "offers a draw" in app.toast.message())
	check(app.dialogs.is_open() and other.withdraw())
	await hears("The offer was withdrawn.")
	check(app.screen.get_node("%Undo").disabled, "a tap meant for Accept would ask to undo")


func test_a_hosts_options_are_its_own():
	app.settings.side = "black"
	app.settings.clock_minutes = 3
	await go_to("Two devices")
	equal(node("Terms").text, "You play Red · No clock")
	await choose("Options > Either side > Done")
	equal([app.settings.network_side, app.settings.side], ["random", "black"])


func test_a_host_whose_server_has_closed_listens_again():
	await host()
	await exchange("h2e2", "h9g7")
	for child in app.screen.link.get_children():
		if child.has_method("listen"):
			child.get("_peer").close()
	# Otherwise the guest may be back before the host has missed it.
	other.process_mode = Node.PROCESS_MODE_DISABLED
	await hears("Reconnecting")
	other.process_mode = Node.PROCESS_MODE_INHERIT
	await until(func(): return board.interactive and other.board.interactive)
	await exchange("h0g2", "i9h9")


func test_a_nearby_game_is_joined_and_a_host_who_leaves_leaves_a_saved_game():
	other = other_device()
	other.board.clock_base = 600
	other.board.rule_set = "capture"
	equal(other.host(), "")
	await go_to("Two devices")
	await until(func(): return node("Games").get_child_count() == 1)
	await choose("[b]Bo")
	await until(func(): return other.state.is_other)
	other.admit(true)
	await until(func(): return board.interactive)
	await hears("Take the general")
	other.board.play_move("h2e2")
	await until(func(): return board.get_running_clock() == "black")
	await choose("More")
	var left = app.screen.board.get_time_left("black")
	await seconds(0.3)
	check(app.screen.board.get_time_left("black") < left, "a dialog stopped the clock")
	await choose("Close")
	other.leave()
	await hears("has left")
	await choose("Done > Library")
	await records_settle()
	equal(node("List").count, 1)
	await tap_row(0)
	tap("a3a4")
	await go_to("Library")
	check("Unfinished" not in node("List").describe.call(0).detail, "it cannot be continued")
	await launch()
	check(app.screen is not NetworkScreen)


func test_a_guest_who_never_returns_leaves_a_choice():
	await host()
	await exchange("h2e2", "h9g7")
	other.free()
	await hears("Reconnecting")
	await choose("Leave the game > Leave > Library")
	await records_settle()
	equal(node("List").count, 1)


func test_a_declined_guest_is_told_and_so_is_one_who_types_nonsense():
	other = other_device()
	other.host()
	await go_to("Two devices")
	await tap_control(node("Code"))
	type_text("?!")
	await choose("Join")
	check(app.dialogs.top() is LobbyDialog)
	node("Code").text = other.get_address()
	await choose("Join")
	await until(func(): return other.state.is_other)
	other.admit(false)
	await hears("The host has declined.")


func test_a_damaged_save_is_set_aside_with_its_cause():
	FileAccess.open(app.storage.get_network_file(), FileAccess.WRITE).store_string("{")
	await launch()
	check(app.screen is HomeScreen and app.toast.is_warning())
