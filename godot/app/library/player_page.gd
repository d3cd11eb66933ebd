class_name PlayerPage
extends Object
## A player's score by colour and by opening. Choosing a row lists those games.


## Counts the games of the collection on show, within the dates and the event of the filter.
static func open(player: String, app: App) -> void:
	var browser := Records.of(app).browser
	var filter := XiangqiFilter.new()
	filter.player = player
	for criterion: String in ["collection", "dates", "event"]:
		filter.set(criterion, browser.filter.get(criterion))
	var found: XiangqiPerformance = await browser.follow(browser.database.find_performance(filter))
	if not found:
		return
	if found.totals.is_empty():
		app.toast.say(Words.translate("No finished game of this player was found."))
		return
	var rows := found.totals + found.weakest + found.openings
	var weak := range(found.totals.size(), found.totals.size() + found.weakest.size())
	var describe := func(row: int) -> Dictionary: return _describe(rows[row], row in weak)
	var list_games := func(row: int) -> void:
		filter.side = rows[row].side
		filter.opening = rows[row].opening.get("code", "")
		browser.filter = filter
		browser.narrow()
	ListDialog.open(app, Words.one_line(player), rows.size(), describe, -1, list_games)


static func _describe(results: XiangqiResults, is_weak: bool) -> Dictionary:
	var is_red := results.side == Xiangqi.RED
	var side := Words.translate("As Red") if is_red else Words.translate("As Black")
	var counts := {"wins": results.wins, "draws": results.draws, "losses": results.losses}
	var details: PackedStringArray = [
		Words.translate("{wins} won, {draws} drawn, {losses} lost", counts)
	]
	if results.opening:
		details.insert(0, side)
	if is_weak:
		details.insert(0, Words.translate("Weak spot"))
	return {
		"title": Words.opening(results.opening) if results.opening else side,
		"detail": " · ".join(details),
		"badge": "%.0f%%" % (100 * results.score),
		"ink": &"warn" if is_weak else &"text",
	}
