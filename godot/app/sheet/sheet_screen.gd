class_name SheetScreen
extends SheetEntrance
## A game's moves as on a score sheet, to type in and to correct. The board shows the position
## before the move that is being written.

## With less height than this, the panel shows the advice only while it has nothing to offer.
const ROOMY_PANEL := 440.0
const OFFERS_IN_SIGHT := 4

var _study: XiangqiStudy
var _sheet: XiangqiSheet
## The completions of what is typed or, while nothing is, the corrections.
var _offers: Array[XiangqiSheetOffer] = []
## The text that the offers were made for.
var _offered_for := ""

@onready var _board: GameMain = %Board
@onready var _moves: MoveList = %Moves
@onready var _list: RowList = %Offers
@onready var _field: LineEdit = %Entry


func _ready() -> void:
	_moves.describe = _describe_move


## The field keeps the focus, so the keys that it has no use for act on the sheet.
func _input(event: InputEvent) -> void:
	if not visible or not _field.has_focus() or _field.has_ime_text() or not event.is_pressed():
		return
	var keys := _keys_in_field()
	var action := Keys.action_of(event, keys.keys())
	var is_space := event is InputEventKey and (event as InputEventKey).unicode == KEY_SPACE
	if action:
		get_viewport().set_input_as_handled()
		keys[action].call()
	elif is_space and XiangqiSheet.is_whole_move(_field.text):
		get_viewport().set_input_as_handled()
		_submit()
	elif _field.text.is_empty() and event is InputEventKey and _is_shortcut(event):
		# The field would take Ctrl+L for a letter.
		_field.release_focus()
		_focus_field.call_deferred()


func open(study: XiangqiStudy, flipped := false) -> void:
	var moves_before := study.get_move_count()
	var sheet := XiangqiSheet.open(study, app.preferences.notation())
	if not sheet:
		app.leave_screen()
		app.toast.warn(tr("This game is too long for a score sheet, or has no legal start."))
		return
	app.storage.open_study(study)
	_study = study
	_sheet = sheet
	# A move that was made on the analysis board may have made the unplayed ones legal.
	if study.get_move_count() != moves_before:
		_save()
	_board.flipped = flipped
	_field.clear()
	_show_sheet()


func enter() -> void:
	_focus_field()


func refresh() -> void:
	app.preferences.dress(_board)
	_moves.look = _board.board_theme


## The analysis board may hold this study, and an old review of it.
func go_back() -> bool:
	if _sheet and _sheet.get_count() > 0:
		_finish()
		return true
	return false


func shortcuts() -> Dictionary[StringName, Callable]:
	return {
		&"step_back": _step.bind(-1),
		&"step_forward": _step.bind(1),
		&"go_to_start": _go_to.bind(1),
		&"go_to_end": func() -> void: _go_to(_sheet.get_count() + 1),
		&"insert": _insert,
		&"delete": _delete,
		&"undo": _undo,
		&"paste": _paste,
	}


func _is_shortcut(key: InputEventKey) -> bool:
	return key.is_command_or_control_pressed() and not key.alt_pressed and key.keycode < KEY_SPECIAL


func _keys_in_field() -> Dictionary[StringName, Callable]:
	var keys: Dictionary[StringName, Callable] = {
		&"ui_up": _pick.bind(-1), &"ui_down": _pick.bind(1)
	}
	if _field.text.is_empty():
		keys.merge({&"ui_left": _step.bind(-1), &"ui_right": _step.bind(1), &"ui_cancel": app.back})
		keys.merge(shortcuts())
	else:
		keys[&"ui_cancel"] = _clear_field
	return keys


func _show_sheet() -> void:
	var title := Words.study_title(_study)
	(%Title as Label).text = title if title else tr("Score sheet")
	_board.show_study(_study)
	_board.interactive = _sheet.get_cursor() <= _sheet.get_played()
	_moves.show_moves(_sheet.get_count() + 1, _sheet.get_cursor() + 1, _study.starts_with_black())
	(%Delete as Button).disabled = _sheet.get_count() == 0
	_show_offers()


func _show_offers() -> void:
	_offered_for = _field.text
	var typed := _field.text.strip_edges()
	_offers = _sheet.complete(typed) if typed else _sheet.get_corrections()
	# A correction, or one of two pieces, is never chosen unasked.
	var is_open := not typed or _offers.size() > 1 and XiangqiSheet.is_whole_move(typed)
	_list.show_rows(_offers.size(), _describe_offer, -1 if is_open else 0)
	_show_advice()
	_show_arrow()
	_arrange()


func _show_advice() -> void:
	var advice: Label = %Advice
	var flaw := _sheet.get_flaw()
	advice.theme_type_variation = &"Alert" if flaw else &"Caption"
	if flaw:
		var move := _sheet.get_move(_sheet.get_played())
		advice.text = "%d. %s: %s" % [move.number, move.name, flaw]
	else:
		advice.text = tr("Type a move in any notation, and press Enter.")
	(%Digits as Label).text = _digits()


func _show_arrow() -> void:
	var iccs := _sheet.get_move(_sheet.get_cursor()).iccs
	if _list.current >= 0:
		iccs = _offers[_list.current].iccs
	_board.set_arrows([iccs] if iccs else [])


func _arrange() -> void:
	if not is_node_ready():
		return
	var is_roomy := (%Layout as BoardLayout).panel_height() >= ROOMY_PANEL
	(%Advice as Control).visible = is_roomy or _offers.is_empty()
	(%Digits as Control).visible = is_roomy and _offers.is_empty()
	_list.visible = not _offers.is_empty()
	# With room, the moves keep their height whatever is under them.
	var height := _list.row_height() * (OFFERS_IN_SIGHT if is_roomy else 1)
	for control: Control in [_list, %Digits]:
		control.custom_minimum_size.y = height


func _digits() -> String:
	var lines: PackedStringArray = [
		tr("Or type four digits: piece, file, direction, number."),
		tr("1 chariot, 2 horse, 3 elephant, 4 advisor, 5 general, 6 cannon, 7 soldier"),
		tr("8 forward, 5 across, 2 back"),
		tr("6255 is the central cannon. In place of the file, 08 is front and 02 is rear."),
	]
	return "\n".join(lines)


func _describe_move(ply: int) -> Dictionary:
	var move := _sheet.get_move(ply - 1)
	var described := {"name": move.name, "piece": move.piece, "number": move.number}
	if ply > _sheet.get_played():
		var is_flaw := ply == _sheet.get_played() + 1 and move.name != ""
		described.name = (move.name + " ×") if is_flaw else move.name if move.name else "…"
		described.ink = &"warn" if is_flaw else &"muted"
	return described


func _describe_offer(row: int) -> Dictionary:
	var offer := _offers[row]
	if _offered_for.strip_edges():
		return {"title": offer.text}
	if offer.unplayed == 0:
		return {"title": offer.text, "badge": tr("All legal"), "ink": &"good"}
	var left := tr("{count} left").format({"count": offer.unplayed})
	return {"title": offer.text, "badge": left, "ink": &"muted"}


func _pick(rows: int) -> void:
	_catch_up()
	_list.current = maxi(_list.current + rows, 0)
	_show_arrow()


## The field tells of its changes only at the end of the frame.
func _catch_up(_text := "") -> void:
	if _field.text != _offered_for:
		_show_offers()


func _submit(_text := "") -> void:
	_catch_up()
	# What was typed is kept as it is, so that it is read afresh if an earlier move changes.
	var is_plain := XiangqiSheet.is_whole_move(_field.text) and _offers.size() == 1
	if _list.current >= 0 and not is_plain:
		_take_offer(_list.current)
	elif _field.text.strip_edges():
		_keep(_sheet.write(_field.text))


func _take_offer(row: int) -> void:
	_keep(_sheet.play(_offers[row].iccs) if _offered_for.strip_edges() else _sheet.correct(row))


func _on_move_played(iccs: String) -> void:
	_keep(_sheet.play(iccs))


func _insert() -> void:
	_keep(_sheet.insert())


func _delete() -> void:
	_keep(_sheet.delete())


func _undo() -> void:
	_keep(_sheet.undo())


func _paste() -> void:
	Clipboard.read(_take_pasted, app.toast)


func _take_pasted(text: String) -> void:
	if XiangqiSheet.is_move_list(text):
		_keep(_sheet.write(text))
	else:
		Records.of(app).open_text(text)


## Follows each change, with the reason if it was refused.
func _keep(refusal: String) -> void:
	if refusal:
		app.toast.warn(refusal)
	else:
		_field.clear()
		_save()
	_show_sheet()
	_focus_field()


func _save() -> void:
	app.storage.save_study(_study)
	app.check_storage_soon()


func _clear_field() -> void:
	_field.clear()
	_show_offers()


## On a phone the focus would bring up the keyboard at each move that is made on the board.
func _focus_field() -> void:
	if not DisplayServer.has_feature(DisplayServer.FEATURE_VIRTUAL_KEYBOARD):
		Keys.focus(_field)


func _step(plies: int) -> void:
	_go_to(_sheet.get_cursor() + 1 + plies)


func _go_to(ply: int) -> void:
	_sheet.go_to(ply - 1)
	_show_sheet()
	if not Keys.in_use:
		_focus_field()


func _set_tag(tag: String, value: String) -> void:
	_sheet.set_tag(tag, value)
	_save()
	_show_sheet()


func _flip() -> void:
	_board.flipped = not _board.flipped


## The sheet is left first, so that Back never returns to it after the game has changed.
func _finish() -> void:
	app.leave_screen()
	app.to_analysis().open(_study, _board.flipped)


func _show_more() -> void:
	_focus_field()
	var menu := app.dialogs.menu(tr("Score sheet"))
	var edit_tags := TagsDialog.open.bind(app, _study.get_tags(), _set_tag)
	menu.add("tags", tr("Players and event"), edit_tags)
	menu.add("undo", tr("Undo"), _undo)
	menu.add("paste", tr("Paste moves into this game"), _paste)
	menu.add("flip", tr("Flip the board"), _flip)
	var explain := app.dialogs.confirm.bind(tr("Digits"), _digits(), tr("Close"), Callable())
	menu.add("about", tr("Digits"), explain)
