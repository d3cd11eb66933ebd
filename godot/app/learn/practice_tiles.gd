class_name PracticeTiles
extends Object
## Fills the tiles that Home and Learn share.


static func show_puzzles(tile: Tile, progress: XiangqiProgress) -> void:
	var tally := progress.count_puzzles()
	tile.detail = Words.translate(
		"Solved: {number} of {count}", {"number": tally.done, "count": tally.total}
	)


static func show_daily(tile: Tile, progress: XiangqiProgress) -> void:
	var summary := progress.get_summary()
	tile.is_done = summary.is_daily_solved
	tile.detail = Words.task(progress.daily_puzzle().get_info())
	if tile.is_done:
		tile.detail = Words.streak(summary.streak)


static func show_due(tile: Tile, progress: XiangqiProgress) -> void:
	var due := progress.get_summary().due
	tile.visible = due > 0
	tile.detail = Words.count(
		"{count} that you missed is back.", "{count} that you missed are back.", due
	)


static func show_repertoires(tile: Tile, progress: XiangqiProgress) -> void:
	var moves := 0
	for due in progress.list_due_repertoires():
		moves += due.moves
	tile.visible = moves > 0
	tile.detail = Words.count("{count} move to go over", "{count} moves to go over", moves)
