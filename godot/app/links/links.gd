class_name Links
extends Object
## Leads from a link to its screen, and from a study to its links.


static func open(app: App, link: XiangqiLink) -> void:
	if link.get_error():
		app.toast.warn(link.get_error())
	elif not app.is_free():
		app.toast.say(app.tr("Finish this game first."))
	elif link.get_kind() == "move":
		_open_slow_game(app, link)
	elif link.get_kind() == "puzzle":
		_open_puzzle(app, link.get_study())
	else:
		_open_game(app, link.get_study())


## [param shared] is the study as it may leave the app, which need not keep its cursor.
static func offer(app: App, study: XiangqiStudy, shared: XiangqiStudy) -> void:
	var menu := app.dialogs.menu(app.tr("Share a link"))
	var links: Dictionary[String, XiangqiLink] = {
		app.tr("The whole game"): XiangqiLink.to_game(shared),
		app.tr("This position"): XiangqiLink.to_position(study),
		app.tr("This position as a puzzle"): XiangqiLink.to_puzzle(study),
	}
	for heading in links:
		var is_puzzle := links[heading].get_kind() == "puzzle"
		var is_usable := (
			not is_puzzle or XiangqiPuzzle.from_study(links[heading].get_study()) != null
		)
		var icon := "puzzle" if is_puzzle else "link"
		menu.add(icon, heading, LinkDialog.open.bind(app, heading, links[heading]), is_usable)


static func _open_game(app: App, study: XiangqiStudy) -> void:
	Records.of(app).open_record(app.tr("Links"), study.get_pgn("iccs"))


static func _open_puzzle(app: App, study: XiangqiStudy) -> void:
	var puzzle := XiangqiPuzzle.from_study(study)
	if puzzle:
		app.to_puzzles().open(SharedPuzzle.new(app, puzzle))
	else:
		app.toast.say(app.tr("This position cannot be played."))


static func _open_slow_game(app: App, link: XiangqiLink) -> void:
	var receiving := XiangqiSlowGame.receive(app.storage, link)
	var game: XiangqiSlowGame = await receiving.finished
	if game and app.is_free():
		SlowGameEntrance.show_in(app).open(game)
		app.check_storage_soon()
	elif receiving.error:
		var look := _open_game.bind(app, link.get_study())
		app.dialogs.confirm(app.tr("By link"), receiving.error, app.tr("Look at it"), look)
