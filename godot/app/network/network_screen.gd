class_name NetworkScreen
extends NetworkEntrance
## A game with another device, from the wait for a guest to the rematch.

## An offer's buttons and the usual ones swap places, so they wait out a tap that is on its way.
const OFFER_SECONDS := 0.7
const OFFERS: PackedStringArray = [Xiangqi.OFFER_DRAW, Xiangqi.OFFER_UNDO, Xiangqi.OFFER_REMATCH]

var _panel: GamePanel
## What the two large buttons do now.
var _actions: Array[Callable] = []
var _own_side := ""
var _own_offer := ""
var _note := ""
## The other's offer, or the pieces of a guest who asks for the seat.
var _question := ""
var _plies_when_asked := 0
var _has_answered := false
var _are_buttons_held := false
var _opening_study := LatestTask.new()

@onready var board: GameMain = %Board
@onready var link: XiangqiNetworkGame = %Link
@onready var _pieces: StonePicture = %Pieces


func _ready() -> void:
	_panel = GamePanel.new(self)
	(%Layout as BoardLayout).panel_resized.connect(_make_room_for_pieces)
	# The same on both screens, whichever pieces each player has chosen.
	_pieces.look = BoardTheme.built_in("wood", "pictures")
	link.save_path = app.storage.get_network_file()


func enter() -> void:
	Keys.focus(board)


func leave() -> void:
	_opening_study.abandon()
	_file()
	link.leave()
	Display.keep_awake(false)


func refresh() -> void:
	link.player_name = app.settings.player_name
	_panel.name_moves()
	app.preferences.dress(board)


func go_back() -> bool:
	if is_engaged():
		_ask_to_leave()
	return is_engaged()


func shortcuts() -> Dictionary[StringName, Callable]:
	return _panel.moves.step_keys()


func host() -> void:
	app.storage.prepare_to_host(board)
	_begin(link.host())
	board.flipped = board.red_player != Xiangqi.PERSON


func join(address: String) -> void:
	board.clock_base = 0
	board.rule_set = Xiangqi.RULES_STANDARD
	board.new_game()
	_begin(link.join(address))


func resume() -> void:
	_begin(link.resume())


func is_engaged() -> bool:
	return link.state.get("phase") in [Xiangqi.PLAYING, Xiangqi.LOST] and not link.state.is_over


func _begin(error: String) -> void:
	if error:
		app.to_home()
		_warn(error)


func _warn(message: String) -> void:
	app.toast.warn(message)


func _file() -> void:
	if link.session:
		link.session.file(app.storage)
		app.check_storage_soon()


func _on_game_changed() -> void:
	_panel.name_moves()
	_note = ""


func _on_link_changed() -> void:
	var state := link.state
	if state.get("side", "") != _own_side:
		_own_side = state.get("side", "")
		board.flipped = _own_side == Xiangqi.BLACK
	if not state:
		return
	if state.phase != Xiangqi.PLAYING or state.is_over:
		_file()
	if _own_offer and not state.offer and _note:
		_note = tr("Your offer was declined.")
	_own_offer = state.offer if state.is_own_offer else ""
	var question: String = "" if state.is_own_offer else state.offer
	if state.phase == Xiangqi.HOSTING and state.is_other:
		question = state.pieces
	if question and question != _question:
		app.chimes.ring(true)
	var is_withdrawn: bool = _question in OFFERS and not question and not _has_answered
	if is_withdrawn and board.get_moves().size() == _plies_when_asked:
		_note = tr("The offer was withdrawn.")
	if is_withdrawn or state.offer and question != _question:
		_has_answered = false
		_plies_when_asked = board.get_moves().size()
		_hold_buttons(true)
		get_tree().create_timer(OFFER_SECONDS).timeout.connect(_hold_buttons.bind(false))
	_show_state()
	# A dialog may hide the card, and is the player's to close.
	if question and question != _question and app.dialogs.is_open():
		app.toast.say((%Speech as Speech).headline)
	_question = question


func _hold_buttons(are_held: bool) -> void:
	_are_buttons_held = are_held
	_show_state()


func _show_state() -> void:
	if not is_node_ready() or not link.state or _panel.plies() < board.get_viewed_ply():
		return
	var own: String = link.state.side if link.state.side else _panel.sides()[0]
	for index in 2:
		var side := _panel.sides()[index]
		var other: String = link.state.name if link.state.side else ""
		var player := link.player_name if side == own else other
		_panel.bars[index].show_player(board, side, player if player else Words.side(side))
	var card := NetworkCard.new(%Speech, link)
	var choices := card.tell(_note)
	_panel.show_moves()
	_pieces.letters = link.state.pieces
	_pieces.visible = card.shows_pieces()
	_make_room_for_pieces()
	_show_tools(choices)
	Display.keep_awake(
		not link.state.is_over and link.state.phase not in [Xiangqi.LEFT, Xiangqi.FAILED]
	)


## A panel that is too low for the steps has no room for both the pieces and the moves.
func _make_room_for_pieces() -> void:
	if _pieces.visible:
		_panel.hide_unseen()
	if _pieces.visible and not (%Steps as Control).visible:
		(%Sheet as Control).hide()


func _show_tools(choices: PackedStringArray) -> void:
	var known := {
		"admit": [tr("Accept"), link.admit.bind(true)],
		"refuse": [tr("Decline"), link.admit.bind(false)],
		"accept": [tr("Accept"), _answer.bind(true)],
		"decline": [tr("Decline"), _answer.bind(false)],
		"withdraw": [tr("Withdraw the offer"), _withdraw],
		"cancel": [tr("Cancel"), app.to_home],
		"done": [tr("Done"), app.to_home],
		"leave": [tr("Leave the game"), _ask_to_leave],
		"review": [tr("Review"), _review],
		"leave-to-review": [tr("Leave and review"), _review],
		"replay": [tr("Replay"), _review],
		"leave-to-replay": [tr("Leave and replay"), _review],
		"rematch": [tr("Rematch,\ncolours swapped"), _offer.bind(Xiangqi.OFFER_REMATCH)],
		"again": [tr("Play again"), _offer.bind(Xiangqi.OFFER_REMATCH)],
	}
	var buttons: Array[Button] = [%Secondary, %Primary]
	_actions.clear()
	for index in 2:
		buttons[index].visible = index < choices.size()
		if index < choices.size():
			buttons[index].text = known[choices[index]][0]
			_actions.append(known[choices[index]][1])
	for tool: Button in [%Resign, %Draw, %Undo]:
		tool.visible = choices.is_empty()
	for button: Button in [%Secondary, %Primary, %Resign, %Draw]:
		button.disabled = _are_buttons_held
	(%Undo as Button).disabled = _are_buttons_held or not board.can_undo()


func _on_secondary_pressed() -> void:
	_actions[0].call()


func _on_primary_pressed() -> void:
	_actions[1].call()


func _offer(offer: String) -> void:
	if link.offer(offer):
		var offers := {
			Xiangqi.OFFER_DRAW: tr("You have offered a draw."),
			Xiangqi.OFFER_UNDO: tr("You have asked to take your move back."),
			Xiangqi.OFFER_REMATCH: tr("You have offered a rematch."),
		}
		_note = "%s %s" % [offers[offer], tr("Waiting for an answer…")]
		_show_state()


func _answer(is_accepted: bool) -> void:
	_has_answered = true
	link.answer(is_accepted)


func _withdraw() -> void:
	_note = ""
	link.withdraw()


func _resign() -> void:
	var side: String = link.state.side
	var question := tr("Do you give up this game?")
	app.dialogs.confirm(tr("Resign"), question, tr("Resign"), board.resign.bind(side))


func _ask_to_leave() -> void:
	var text := tr("The game ends here, with no result. It stays in your library.")
	app.dialogs.confirm(tr("Leave the game"), text, tr("Leave"), app.to_home)


func _review() -> void:
	var side: String = link.state.side
	var task := link.session.open_study(app.storage)
	var study: XiangqiStudy = await _opening_study.replace(task)
	if study:
		var analysis := app.to_analysis()
		analysis.open(study, side == Xiangqi.BLACK)
		analysis.review(side)
	elif not task.is_abandoned:
		app.to_home()


func _show_more() -> void:
	var menu := app.dialogs.menu(tr("This game"))
	_panel.offer_unseen(menu, false)
	menu.add("flip", tr("Flip the board"), func() -> void: board.flipped = not board.flipped)
	menu.add("close", tr("Leave the game"), _ask_to_leave if is_engaged() else app.to_home)
	menu.add("settings", tr("Settings"), _show_settings)
