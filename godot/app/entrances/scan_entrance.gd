@abstract class_name ScanEntrance
extends Screen
## What other screens may ask of [ScanScreen].

const EXTENSIONS: PackedStringArray = ["png", "jpg", "jpeg", "webp", "gif"]

## [param reading] gives a [XiangqiPicture].
@abstract func open(reading: XiangqiTask) -> void

@abstract func move_corners(picture: XiangqiPicture, corners: PackedVector2Array) -> void


static func show_in(owner_app: App) -> ScanEntrance:
	return owner_app.show_screen("scan/scan")


static func is_its_file(path: String) -> bool:
	return path.get_extension().to_lower() in EXTENSIONS


static func open_file(path: String, owner_app: App) -> void:
	show_in(owner_app).open(XiangqiPicture.open(path))


static func choose_file(owner_app: App) -> void:
	owner_app.files.choose_picture(Words.translate("Read a picture"), open_file.bind(owner_app))
