class_name LobbyDialog
extends Dialog
## Hosting a game for another device, or joining one. Only while it is open does it look for games.

const TILE := preload("res://app/widgets/tile.tscn")
const ICON := preload("res://app/icons/network.svg")

@onready var _nearby: XiangqiNearbyGames = %Nearby


static func advice() -> String:
	return Words.translate(
		"Check that your friend is hosting on the same Wi-Fi, with no firewall or VPN in the way."
	)


func _ready() -> void:
	(%Name as LineEdit).text = app.settings.player_name
	app.settings.changed.connect(_show_terms.unbind(1))
	_show_terms()
	_nearby.start()


func _show_terms() -> void:
	(%Terms as Label).text = Opponents.terms(app.settings, Opponents.NETWORK)


func _show_games() -> void:
	for old in %Games.get_children():
		old.queue_free()
	for game in _nearby.games:
		var clock := {"minutes": roundi(game.base / 60.0), "seconds": game.increment}
		var tile: Tile = TILE.instantiate()
		tile.title = game.name if game.name else tr("Your friend")
		tile.detail = (
			tr("{minutes} min + {seconds} s").format(clock) if game.base else tr("No clock")
		)
		if Words.rules(game.rules):
			tile.detail = "%s · %s" % [Words.rules(game.rules), tile.detail]
		tile.picture = ICON
		tile.pressed.connect(_join.bind(game.address))
		%Games.add_child(tile)
	(%Advice as Control).visible = _nearby.games.is_empty()


func _advise() -> void:
	(%Advice as Label).text = tr("No game found yet.") + " " + advice()


func _on_name_changed(text: String) -> void:
	app.settings.player_name = text.strip_edges()


func _on_options_pressed() -> void:
	OptionsDialog.open(app, true, true)


func _join_typed() -> void:
	_join((%Code as LineEdit).text)


func _join(address: String) -> void:
	if XiangqiSession.read_address(address):
		app.to_network().join(address)
	else:
		app.toast.say(tr("That is no code or address. Check it against the host's screen."))


func _host() -> void:
	app.to_network().host()


func _play_by_link() -> void:
	close()
	SlowGameEntrance.choose_in(app)
