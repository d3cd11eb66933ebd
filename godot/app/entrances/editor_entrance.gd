@abstract class_name EditorEntrance
extends Screen
## What other screens may ask of [EditorScreen].

@abstract func edit(fen: String) -> void

@abstract func check(source: XiangqiPicture, scanned: XiangqiScannedBoard) -> void


static func show_in(owner_app: App) -> EditorEntrance:
	return owner_app.show_screen("editor/editor")
