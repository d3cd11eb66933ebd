@abstract class_name PuzzlesEntrance
extends PracticeScreen
## What other screens may ask of [PuzzlesScreen].

@abstract func open(source: PuzzleSource, row := 0) -> void

@abstract func open_next(theme_id := "") -> void

@abstract func open_daily() -> void

@abstract func open_due() -> void

## There must be one that the player has failed.
@abstract func open_failed() -> void
