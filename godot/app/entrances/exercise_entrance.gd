@abstract class_name ExerciseEntrance
extends Screen
## What other screens may ask of [ExerciseScreen].

@abstract func open_next_ending() -> void
