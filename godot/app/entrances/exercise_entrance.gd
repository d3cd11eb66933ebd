@abstract class_name ExerciseEntrance
extends PracticeScreen
## What other screens may ask of [ExerciseScreen].

@abstract func open_next_ending() -> void

@abstract func open_drill(drill: XiangqiExercise) -> void
