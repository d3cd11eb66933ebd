class_name Display
extends Node
## Scales the app to the screen's density and size, and keeps it clear of notches.

## Layouts hold down to this short side and this long one, in their own units.
const SMALLEST := Vector2(360, 640)
## Past this size everything grows, text too, rather than the board alone.
const ROOMIEST := Vector2(680, 800)

## Controls that fill the window's safe area.
@export var insets: Array[NodePath] = []


func _ready() -> void:
	var window := get_window()
	if OS.has_feature("pc") and DisplayServer.get_name() != "headless":
		_size_for_desktop(window)
	window.size_changed.connect(_fit)
	_fit()


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		Keys.in_use = event is InputEventKey


static func toggle_fullscreen(window: Window) -> void:
	var is_full := window.mode == Window.MODE_FULLSCREEN
	window.mode = Window.MODE_WINDOWED if is_full else Window.MODE_FULLSCREEN


static func scale_for(pixels: Vector2, density: float, is_held := false) -> float:
	var sides := Vector2(minf(pixels.x, pixels.y), maxf(pixels.x, pixels.y)).max(Vector2.ONE)
	# A tablet's text keeps its size when the tablet is turned.
	var growth := (sides if is_held else pixels) / ROOMIEST
	var most := sides / SMALLEST
	return minf(maxf(density, minf(growth.x, growth.y)), minf(most.x, most.y))


static func keep_awake(is_wanted: bool) -> void:
	if WebPage.bridge:
		WebPage.bridge.keepAwake(is_wanted)
	elif DisplayServer.get_name() != "headless":
		DisplayServer.screen_set_keep_on(is_wanted)


## [param safe] is in window pixels.
func keep_within(safe: Rect2) -> void:
	var window := get_window()
	for path in insets:
		var control: Control = get_node(path)
		control.offset_left = safe.position.x / window.content_scale_factor
		control.offset_top = safe.position.y / window.content_scale_factor
		control.offset_right = (safe.end.x - window.size.x) / window.content_scale_factor
		control.offset_bottom = (safe.end.y - window.size.y) / window.content_scale_factor


func _fit() -> void:
	var window := get_window()
	var factor := scale_for(window.size, _density(), Device.is_handheld())
	if not is_equal_approx(factor, window.content_scale_factor):
		window.content_scale_factor = factor
	if OS.has_feature("mobile"):
		keep_within(
			DisplayServer.get_display_safe_area().intersection(Rect2i(Vector2i.ZERO, window.size))
		)


func _density() -> float:
	if OS.has_feature("mobile"):
		return DisplayServer.screen_get_dpi() / 160.0
	if OS.has_feature("windows"):
		return DisplayServer.screen_get_dpi() / 96.0
	return DisplayServer.screen_get_scale()


## Only the project's own size is adjusted; one given on the command line stands.
func _size_for_desktop(window: Window) -> void:
	var designed := Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)
	var room := Vector2(DisplayServer.screen_get_usable_rect().size)
	var wanted := Vector2(designed) * _density()
	if window.size == designed and not Engine.is_embedded_in_editor():
		if _density() > 1 or wanted.min(room) != wanted:
			window.size = wanted.min(room * 0.9)
			window.move_to_center()
