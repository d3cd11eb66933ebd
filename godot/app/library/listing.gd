class_name Listing
extends Object
## The library's games, collections and filters, in words.


## As a row of a [RowList].
static func game(about: Dictionary) -> Dictionary:
	if not about:
		return {"title": ""}
	var has_players: bool = about.red != "" or about.black != ""
	var moves := ceili(about.plies / 2.0)
	var length := Words.count("{count} move", "{count} moves", moves)
	var details := [
		about.date,
		about.event if has_players else "",
		length if about.plies else Words.translate("Position"),
		"%s %s" % [about.code, about.opening] if about.code else "",
	]
	var title: String = Words.players(about.red, about.black) if has_players else about.event
	if about.is_study and title:
		details.push_front(Words.translate("Your analysis"))
	if about.is_edited:
		details.push_front(Words.translate("Edited"))
	if about.is_unfinished:
		details.push_front(Words.translate("Unfinished"))
	return {
		"title": title if title else Words.translate("Your analysis"),
		"detail": _join(details),
		"badge": Words.result(about.result),
		"ink": &"red" if about.result == "1-0" else &"text",
	}


static func games(count: int) -> String:
	return Words.count("{count} game", "{count} games", count)


## What narrows the list, other than the search box and the collection.
static func criteria(filter: Dictionary) -> String:
	var player: String = filter.get("player", "")
	if filter.has("side"):
		player = (
			"%s (%s)" % [player, Words.side(filter.side)] if player else Words.side(filter.side)
		)
	return _join(
		[
			Words.translate("Just imported") if filter.has("imported") else "",
			Words.translate("Copies of one game") if filter.has("copies_of") else "",
			Words.translate("With this position") if filter.has("fen") else "",
			player,
			filter.get("event", ""),
			filter.get("dates", ""),
			Words.result(filter.get("result", "")),
			filter.get("opening", ""),
		]
	)


## The same with those two.
static func search(shelf: Shelf) -> String:
	var filter := shelf.filter.duplicate()
	filter.erase("fen")
	return _join([shelf.collection().get("name", ""), filter.get("text", ""), criteria(filter)])


static func _join(parts: Array) -> String:
	return " · ".join(parts.filter(func(part: String) -> bool: return part != ""))
