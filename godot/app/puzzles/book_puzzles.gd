class_name BookPuzzles
extends PuzzleSource
## Compositions from the library. Each collection remembers where it was left.

var _games: XiangqiGames


func _init(owner_app: App, games: XiangqiGames) -> void:
	super(owner_app)
	_games = games


static func has_bookmark(owner_app: App) -> bool:
	return (owner_app.preferences.value("bookmarks") as Dictionary).has("last")


## Opens the book that was last in hand.
static func resume(owner_app: App) -> void:
	var marks: Dictionary = owner_app.preferences.value("bookmarks")
	var shelf := Records.of(owner_app).shelf
	var open := func(games: XiangqiGames) -> void:
		if games.get_count() == 0:
			owner_app.toast.say(Words.translate("That book is no longer in the library."))
		elif owner_app.is_free():
			var marked := maxi(games.find_row(marks.get(marks.last, "")), 0)
			owner_app.to_puzzles().open(BookPuzzles.new(owner_app, games), marked)
	var search := func(refreshed: Dictionary) -> void:
		shelf.report(refreshed)
		var found := shelf.database.find({"collection": marks.last}, "natural")
		shelf.work.wait(found, shelf.on_success(open, "games"))
	# The index may be new, as after an update.
	shelf.work.wait(shelf.database.refresh(), shelf.on_success(search))


func heading() -> String:
	return tr("My book")


func count() -> int:
	return _games.get_count()


func describe(index: int) -> Dictionary:
	var game := _games.get_row(index)
	return {
		"title": tr("Puzzle {number}").format({"number": index + 1}),
		"detail": Words.one_line(game.get("event", "")),
		"badge": "✓" if game and app.storage.is_done(game.puzzle_id) else "",
		"ink": &"good",
	}


func go_to(to: int) -> void:
	super(to)
	var game := _games.get_row(row)
	if game:
		var marks: Dictionary = app.preferences.value("bookmarks")
		marks.merge({"last": game.collection, game.collection: game.id}, true)
		app.preferences.change("bookmarks", marks)
	Records.of(app).read(_games, row, _on_read)


func background() -> String:
	return Words.one_line(_games.get_row(row).get("event", "")).left(80)


## The book's own solution and notes.
func analyse(_board: GameMain) -> void:
	Records.of(app).analyse(_games, row)


func _on_read(study: XiangqiStudy) -> void:
	fetched.emit(XiangqiPuzzle.from_study(study), tr("This position cannot be played."))
