@abstract class_name NetworkEntrance
extends Screen
## What other screens may ask of [NetworkScreen].

@abstract func host() -> void

@abstract func join(address: String) -> void

@abstract func resume() -> void

## Whether a game is running, or waits for the other device to return.
@abstract func is_engaged() -> bool
