@abstract class_name AnalysisEntrance
extends Screen
## What other screens may ask of [AnalysisScreen].

## Shows what was last on the board, before a restart too.
@abstract func resume() -> void

## Each edit is saved in the library at once.
@abstract func open(opened: XiangqiStudy, flipped := false) -> void

## For the game in a [param row] of a search for the position [param fen], or for none.
@abstract func open_among(opened: XiangqiStudy, games: XiangqiGames, row: int, fen: String) -> void

## The mistakes to retry are those of [param side] or, with none, of both.
@abstract func review(side: String) -> void

@abstract func show_reviewed(ply: int) -> void
