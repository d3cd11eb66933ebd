@abstract class_name PuzzlesEntrance
extends Screen
## What other screens may ask of [PuzzlesScreen].

@abstract func open(source: PuzzleSource, row := 0) -> void

@abstract func open_next(motif := "") -> void

@abstract func open_daily() -> void

@abstract func open_due() -> void
