class_name ThemedPuzzles
extends PuzzleSource
## The built-in puzzles, one after another at the player's rating. The list is of their themes.

var _themes: Array[XiangqiPuzzleTheme]
var _daily: XiangqiPuzzle
var _is_daily := false
var _last_id := ""


func _init(owner_app: App, begins_with_daily := false) -> void:
	super(owner_app)
	_themes = app.progress.list_themes()
	_daily = app.progress.daily_puzzle() if begins_with_daily else null


func row_of(theme: String) -> int:
	return _themes.find_custom(func(about: XiangqiPuzzleTheme) -> bool: return about.id == theme)


func title() -> String:
	return tr("Today's puzzle") if _is_daily else _themes[row].name if row else tr("Puzzles")


func heading() -> String:
	return tr("Themes")


func count() -> int:
	return _themes.size()


func describe(index: int) -> Dictionary:
	var theme := _themes[index]
	var badge := "✓" if theme.tally.next < 0 else ""
	var detail := Words.share(theme.tally.done, theme.tally.total)
	return {"title": theme.name, "detail": detail, "badge": badge, "ink": &"good"}


func go_to(to: int) -> void:
	super(to)
	var progress := app.progress
	var puzzle := _daily if _daily else progress.next_puzzle(_themes[row].id, _last_id)
	_is_daily = _daily != null
	_daily = null
	_themes = progress.list_themes()
	_last_id = puzzle.get_info().id if puzzle else ""
	fetched.emit(puzzle, tr("No other puzzle of this theme is left. Choose another."))


func has_next() -> bool:
	return _last_id != ""


func go_on() -> void:
	go_to(row)


func background() -> String:
	var ratings := app.progress.get_summary().puzzle_ratings
	if ratings.is_empty():
		return ""
	return tr("Your puzzle rating: {rating}").format({"rating": roundi(ratings[-1])})
