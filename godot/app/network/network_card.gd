class_name NetworkCard
extends RefCounted
## What the card says in a game with another device, and which choices go with it.

var _speech: Speech
var _link: XiangqiNetworkGame
var _state: Dictionary


func _init(speech: Speech, link: XiangqiNetworkGame) -> void:
	_speech = speech
	_link = link
	_state = link.state.duplicate()
	_state.name = _state.name if _state.name else tr("Your friend")


## Returns up to two choices, the chief one last; none in the run of play.
func tell(note: String) -> PackedStringArray:
	if not _state.side or _state.phase == Xiangqi.FAILED:
		return _tell_before()
	if _state.phase == Xiangqi.LEFT or _state.phase == Xiangqi.LOST:
		return _tell_absence()
	if _state.offer and not _state.is_own_offer:
		var offers := {
			Xiangqi.OFFER_DRAW: tr("{name} offers a draw."),
			Xiangqi.OFFER_UNDO: tr("{name} asks to take a move back."),
			Xiangqi.OFFER_REMATCH: tr("{name} offers a rematch."),
		}
		_say(offers[_state.offer].format(_state), "", "people")
		return ["decline", "accept"]
	if _state.is_over and note:
		_say(_link.board.get_status_text(), note, "people")
	else:
		Commentary.tell(_speech, _link.board, _state.side, note if note else _terms())
	if _state.is_over:
		var rematch := "again" if _state.has_handicap else "rematch"
		return [
			"leave-to-replay" if _is_jieqi() else "leave-to-review",
			"withdraw" if _state.offer else rematch
		]
	return ["withdraw"] if _state.offer else []


## Whether the pieces to compare are on show: from the knock until both have moved.
func shows_pieces() -> bool:
	if _state.phase == Xiangqi.PLAYING:
		return _state.is_fresh
	return _state.phase == Xiangqi.ASKING or _state.phase == Xiangqi.HOSTING and _state.is_other


## What is unusual about the game, until both have moved. The guest has not seen it before.
func _terms() -> String:
	var terms := PackedStringArray()
	if _state.has_handicap:
		terms.append(tr("Handicap"))
	if Words.rules(_link.board.rule_set):
		terms.append(Words.rules(_link.board.rule_set))
	if shows_pieces():
		terms.append(_comparison())
	return " · ".join(terms) if _link.board.get_viewed_ply() < 2 else ""


func _comparison() -> String:
	return tr("Both screens should show these five pieces.")


func _tell_before() -> PackedStringArray:
	if _state.phase == Xiangqi.FAILED:
		_speech.say("", _state.trouble, Speech.Mood.BAD)
		return ["done"]
	if _state.is_host and _state.is_other:
		_say(tr("{name} wants to play.").format(_state), _comparison(), "people")
		return ["refuse", "admit"]
	if _state.is_host and _link.get_code():
		var code := _link.get_code()
		var where := {
			"code": code.insert(floori(code.length() / 2.0), " "), "address": _link.get_address()
		}
		var advice := tr("On the other device, choose Two devices. The address is {address}.")
		_say(tr("Code: {code}").format(where), advice.format(where))
	elif _state.is_host:
		_say(tr("No network"), tr("Join a Wi-Fi network or start a hotspot, then host again."))
	elif _state.phase == Xiangqi.ASKING:
		_say(tr("Waiting for {name} to accept…").format(_state), _comparison())
	else:
		_say(tr("Connecting…"), LobbyDialog.advice() if _state.is_slow else "")
	return ["cancel"]


func _tell_absence() -> PackedStringArray:
	if _state.is_over:
		_say(_link.board.get_status_text(), tr("{name} has left.").format(_state), "flag")
	elif _state.phase == Xiangqi.LEFT:
		_say(tr("{name} has left.").format(_state), tr("Your unfinished game is in the library."))
	else:
		var advice := tr("The game is saved, and goes on when both are back. Wait, or leave.")
		_say(tr("Reconnecting…"), advice)
		return ["leave"]
	return ["done", "replay" if _is_jieqi() else "review"]


func _is_jieqi() -> bool:
	return _link.board.rule_set == Xiangqi.RULES_JIEQI


func _say(headline: String, detail: String, icon := "network") -> void:
	_speech.say(headline, detail)
	_speech.show_icon(icon)
