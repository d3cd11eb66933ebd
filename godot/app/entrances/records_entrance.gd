@abstract class_name RecordsEntrance
extends Node
## What [App] may ask of [Records].

@abstract func open_files(paths: PackedStringArray) -> void

@abstract func choose_files() -> void

@abstract func paste() -> void

@abstract func open_text(text: String) -> void

@abstract func drill_what_is_due() -> void

@abstract func choose_backup() -> void
