@abstract class_name SlowGameEntrance
extends Screen
## What other screens may ask of [SlowGameScreen].

@abstract func open(game: XiangqiSlowGame) -> void


static func show_in(owner_app: App) -> SlowGameEntrance:
	return owner_app.show_screen("links/slow_game")
