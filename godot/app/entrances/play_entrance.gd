@abstract class_name PlayEntrance
extends Screen
## What other screens may ask of [PlayScreen].

@onready var board: GameMain = %Board

## Starts the game that the settings describe, from the cursor of [param study] if there is one.
@abstract func start(study: XiangqiStudy = null) -> void

## Goes on with a game from the library.
@abstract func take_up(unfinished: XiangqiUnfinished) -> void

@abstract func title() -> String

## Whether the game is begun and not over.
@abstract func is_under_way() -> bool
