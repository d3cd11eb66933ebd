@abstract class_name LessonEntrance
extends PracticeScreen
## What other screens may ask of [LessonScreen].

## A lesson that was left half way goes on from its step.
@abstract func open(index: int) -> void

@abstract func open_next() -> void
