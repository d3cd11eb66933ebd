@abstract class_name FilesEntrance
extends Dialog
## What [Files] may ask of [FilesDialog].

## [param chosen] gets an array of one path.
@abstract
func ask(mode: DisplayServer.FileDialogMode, start: String, file: String, chosen: Callable) -> void
