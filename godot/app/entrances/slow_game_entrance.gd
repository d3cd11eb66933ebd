@abstract class_name SlowGameEntrance
extends Screen
## What other screens may ask of [SlowGameScreen].

@abstract func open(game: XiangqiSlowGame) -> void
