class_name Players
extends Object
## The people who share this device: choosing, adding, renaming and removing them.

const PERSON := preload("res://app/icons/person.svg")


static func show_menu(app: App) -> void:
	var listed: Variant = await XiangqiPlayers.list(app.storage).finished
	if listed == null or app.screen.place != Frame.Place.HOME or app.dialogs.is_open():
		return
	var players: Array[XiangqiPlayer] = listed
	var menu := app.dialogs.menu(Words.translate("Who is playing?"))
	for player in players:
		var change := func() -> void: XiangqiPlayers.switch_to(app.storage, player)
		var choose := app.dialogs.close_all if player.is_present else app.change_player.bind(change)
		_add_tile(menu, player, choose).is_done = player.is_present
	var has_room := players.size() < XiangqiPlayers.MOST
	menu.add("new", Words.translate("Add a player"), _add.bind(app), has_room)
	menu.add("edit", Words.translate("My name and face"), _rename.bind(app))
	players = players.filter(func(player: XiangqiPlayer) -> bool: return player.is_removable)
	if players:
		menu.add("delete", Words.translate("Remove a player"), _choose_removal.bind(app, players))


static func _name_of(player: XiangqiPlayer) -> String:
	return Words.one_line(player.name).left(40) if player.name else Words.translate("First player")


static func _add_tile(menu: MenuDialog, player: XiangqiPlayer, action: Callable) -> Tile:
	var tile := menu.add_tile(_name_of(player), action)
	if player.face > 0:
		tile.emblem.show_picture(Opponents.own_face(player.face))
	else:
		tile.picture = PERSON
	return tile


static func _add(app: App) -> void:
	var add := func(player_name: String, face: int) -> void:
		app.change_player(func() -> void: XiangqiPlayers.add(app.storage, player_name, face))
	PlayerDialog.open(app, Words.translate("Add a player"), "", 0).described.connect(add)


static func _rename(app: App) -> void:
	var rename := func(player_name: String, face: int) -> void:
		app.settings.player_name = player_name
		app.settings.face = face
		app.screen.refresh()
	var heading := Words.translate("My name and face")
	PlayerDialog.open(app, heading, app.settings.player_name, app.settings.face).described.connect(
		rename
	)


static func _choose_removal(app: App, players: Array[XiangqiPlayer]) -> void:
	var menu := app.dialogs.menu(Words.translate("Remove a player"))
	for player in players:
		var warning := Words.translate(
			"This erases the games, library and progress of {name}. It cannot be undone.",
			{"name": _name_of(player)}
		)
		var erasing := Words.translate("Erase for good")
		var ask := app.dialogs.confirm.bind(menu.title, warning, erasing, _remove.bind(app, player))
		_add_tile(menu, player, ask)


static func _remove(app: App, player: XiangqiPlayer) -> void:
	if await app.watch(XiangqiPlayers.remove(app.storage, player)).finished:
		app.toast.say(Words.translate("Erased."))
