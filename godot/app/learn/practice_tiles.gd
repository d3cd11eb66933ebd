class_name PracticeTiles
extends Object
## Fills the tiles that Home and Learn share.


static func show_puzzles(tile: Tile, progress: Progress) -> void:
	var tally := progress.journal.count_puzzles()
	tile.detail = Words.translate(
		"Solved: {number} of {count}", {"number": tally.done, "count": tally.total}
	)


static func show_daily(tile: Tile, progress: Progress) -> void:
	var summary := progress.journal.get_summary()
	tile.is_done = summary.is_daily_solved
	tile.detail = Words.task(progress.journal.daily_puzzle().get_info())
	if tile.is_done:
		tile.detail = Words.streak(summary.streak)


static func show_due(tile: Tile, progress: Progress) -> void:
	var due := progress.journal.get_summary().due
	tile.visible = due > 0
	tile.detail = Words.count(
		"{count} that you missed is back.", "{count} that you missed are back.", due
	)
