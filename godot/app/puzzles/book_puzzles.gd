class_name BookPuzzles
extends PuzzleSource
## Compositions from the library. Each collection remembers where it was left.

var _games: XiangqiGames


func _init(owner_app: App, games: XiangqiGames) -> void:
	super(owner_app)
	_games = games


## Opens the book that was last in hand.
static func resume(owner_app: App) -> void:
	var browser := Records.of(owner_app).browser
	var book: XiangqiBook = await browser.follow(browser.database.open_bookmark(owner_app.storage))
	if not book:
		return
	browser.report(book.report)
	if book.games.get_count() == 0:
		owner_app.toast.say(Words.translate("That book is no longer in the library."))
	elif owner_app.is_free():
		owner_app.to_puzzles().open(BookPuzzles.new(owner_app, book.games), book.row)


func heading() -> String:
	return tr("My book")


func count() -> int:
	return _games.get_count()


func describe(index: int) -> Dictionary:
	var is_pending := _games.is_pending(index)
	var game := _games.get_row(index)
	var has_failed := game != null and app.progress.has_failed(game.puzzle_id)
	var is_solved := game != null and app.storage.is_done(game.puzzle_id)
	return {
		"title": tr("Puzzle {number}").format({"number": index + 1}),
		"detail": Words.one_line(game.event) if game else "",
		"badge": ("×" if has_failed else "") + ("✓" if is_solved else ""),
		"ink": &"accent" if has_failed else &"good",
		"is_pending": is_pending,
	}


func go_to(to: int) -> void:
	super(to)
	var study := await Records.of(app).read(_games, row)
	if study:
		app.storage.set_bookmark(_games, row)
		fetched.emit(XiangqiPuzzle.from_study(study), tr("This position cannot be played."))


func background() -> String:
	var game := _games.get_row(row)
	return Words.one_line(game.event).left(80) if game else ""


## The book's own solution and notes.
func analyse(_board: GameMain) -> void:
	Records.of(app).analyse(_games, row)
