@abstract class_name EditorEntrance
extends Screen
## What other screens may ask of [EditorScreen].

@abstract func edit(fen: String) -> void
