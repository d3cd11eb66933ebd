@abstract class_name SlowGameEntrance
extends Screen
## What other screens may ask of [SlowGameScreen].

@abstract func open(game: XiangqiSlowGame) -> void


static func show_in(owner_app: App) -> SlowGameEntrance:
	return owner_app.show_screen("links/slow_game")


## Offers the games that are under way and a new one, or begins the first.
static func choose_in(owner_app: App) -> void:
	var listed: Variant = await XiangqiSlowGame.list(owner_app.storage).finished
	if listed == null or not owner_app.is_free():
		return
	var games: Array[XiangqiSlowGame] = [XiangqiSlowGame.begin()]
	games.append_array(listed)
	var describe := func(row: int) -> Dictionary:
		return _describe(games[row]) if row else {"title": Words.translate("New game")}
	var choose := func(row: int) -> void: show_in(owner_app).open(games[row])
	if games.size() == 1:
		choose.call(0)
	else:
		ListDialog.open(owner_app, Words.translate("By link"), games.size(), describe, -1, choose)


static func _describe(game: XiangqiSlowGame) -> Dictionary:
	var is_waited_for := game.is_players_turn()
	var moves := Words.count("{count} move", "{count} moves", ceili(game.get_plies() / 2.0))
	return {
		"title":
		Words.translate("Your move") if is_waited_for else Words.translate("Your friend's turn"),
		"detail": " · ".join([Words.side(game.get_own_side()), moves, game.date]),
	}
