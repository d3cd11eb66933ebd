@abstract class_name SheetEntrance
extends Screen
## What other screens may ask of [SheetScreen].

## Each change is made to [param study], and saved in the library at once.
@abstract func open(study: XiangqiStudy, flipped := false) -> void


static func show_in(owner_app: App) -> SheetEntrance:
	return owner_app.show_screen("sheet/sheet")
