class_name Listing
extends Object
## The library's games, collections and filters, in words.


## As a row of a [RowList].
static func game(about: XiangqiGameRow) -> Dictionary:
	if not about:
		return {"title": ""}
	var has_players := about.red != "" or about.black != ""
	var moves := ceili(about.plies / 2.0)
	var length := Words.count("{count} move", "{count} moves", moves)
	var details := [
		about.date,
		about.event if has_players else "",
		length if about.plies else Words.translate("Position"),
		about.opening,
	]
	var title := Words.players(about.red, about.black) if has_players else about.event
	if about.is_study and title:
		details.push_front(Words.translate("Your analysis"))
	if about.is_edited:
		details.push_front(Words.translate("Edited"))
	if about.is_jieqi:
		details.push_front(Words.translate("Jieqi"))
	if about.is_cut_short:
		details.push_front(Words.translate("Cut short"))
	if about.is_unfinished:
		details.push_front(Words.translate("Unfinished"))
	return {
		"title": title if title else Words.translate("Your analysis"),
		"detail": _join(details),
		"badge": Words.result(about.result),
		"ink": &"red" if about.result == "1-0" else &"text",
	}


## For each column of a [GameTable].
static func cells(about: XiangqiGameRow) -> PackedStringArray:
	var notes := [
		Words.translate("Unfinished") if about.is_unfinished else "",
		Words.translate("Jieqi") if about.is_jieqi else "",
		Words.translate("Cut short") if about.is_cut_short else "",
		Words.translate("Edited") if about.is_edited else "",
		Words.translate("Your analysis") if about.is_study else "",
		about.event,
	]
	return [
		Words.player(about.red),
		Words.player(about.black),
		Words.result(about.result),
		_join(notes),
		about.date,
		about.opening,
		str(ceili(about.plies / 2.0)),
	]


static func games(count: int) -> String:
	return Words.count("{count} game", "{count} games", count)


## What narrows the list, other than the search box and the collection.
static func criteria(filter: XiangqiFilter) -> String:
	var player := filter.player
	if filter.side:
		player = (
			"%s (%s)" % [player, Words.side(filter.side)] if player else Words.side(filter.side)
		)
	return _join(
		[
			Words.translate("Just imported") if filter.imported else "",
			Words.translate("Copies of one game") if filter.copies_of else "",
			Words.translate("With this position") if filter.fen else "",
			player,
			filter.event,
			filter.dates,
			Words.result(filter.result),
			filter.opening,
			filter.material,
		]
	)


## The same with those two, but without the position.
static func search(browser: LibraryBrowser) -> String:
	var filter: XiangqiFilter = browser.filter.duplicate()
	filter.fen = ""
	return _join([browser.collection_name(), filter.text, criteria(filter)])


## The position or the material that is searched for, as [method XiangqiStudy.seek] takes it.
static func sought(filter: XiangqiFilter) -> String:
	return filter.fen if filter.fen else filter.material


## Whether fewer than all the games are listed.
static func is_narrowed(browser: LibraryBrowser) -> bool:
	return search(browser) != "" or browser.filter.fen != ""


static func _join(parts: Array) -> String:
	return " · ".join(parts.filter(func(part: String) -> bool: return part != ""))
