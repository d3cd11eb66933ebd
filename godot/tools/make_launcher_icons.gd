extends SceneTree
## Remakes the launcher icons and the splash images from app/icon.svg:
## godot --headless --path godot --script tools/make_launcher_icons.gd

const SOURCE := "res://app/icon.svg"
const FOLDER := "res://launcher_icons/"


func _init() -> void:
	var ground := _icon(256).get_pixel(128, 1)
	# Launchers crop an adaptive icon to a shape within its middle two thirds.
	var foreground := _centred(_icon(288), _plain(432, Color(ground, 0.0)))
	# The App Store refuses an icon with an alpha channel.
	var ios := _centred(_icon(1024), _plain(1024, ground))
	ios.convert(Image.FORMAT_RGB8)
	var images: Dictionary[String, Image] = {
		FOLDER + "android_foreground.png": foreground,
		FOLDER + "android_background.png": _plain(432, ground),
		FOLDER + "android_monochrome.png": _silhouette(foreground, ground),
		FOLDER + "ios.png": ios,
		FOLDER + "ios_splash@2x.png": _icon(256),
		FOLDER + "ios_splash@3x.png": _icon(384),
		FOLDER + "macos.png": _centred(_icon(824), _plain(1024, Color(ground, 0.0))),
		"res://web/site/icon-192.png": _icon(192),
		"res://web/site/icon-512.webp": _icon(512),
		# A phone crops this one to a shape of its own.
		"res://web/site/icon-full.webp": _centred(_icon(430), _plain(512, ground)),
		"res://web/site/icon-apple.png": _centred(_icon(152), _plain(180, ground)),
		"res://app/splash.png": _icon(256),
	}
	for path: String in images:
		var is_webp := path.ends_with(".webp")
		if (
			(images[path].save_webp(path, true, 0.9) if is_webp else images[path].save_png(path))
			!= OK
		):
			quit(1)
			return
	quit()


func _icon(side: int) -> Image:
	var svg := FileAccess.get_file_as_string(SOURCE)
	var image := Image.new()
	image.load_svg_from_string(svg)
	image.load_svg_from_string(svg, float(side) / image.get_width())
	return image


func _plain(side: int, colour: Color) -> Image:
	var image := Image.create_empty(side, side, false, Image.FORMAT_RGBA8)
	image.fill(colour)
	return image


func _centred(image: Image, canvas: Image) -> Image:
	var corner := Vector2i((canvas.get_size() - image.get_size()) * 0.5)
	canvas.blend_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), corner)
	return canvas


## Keeps what is lighter than the ground: the stone, with its character cut out.
func _silhouette(image: Image, ground: Color) -> Image:
	var shape := _plain(image.get_width(), Color.TRANSPARENT)
	for y in image.get_height():
		for x in image.get_width():
			var pixel := image.get_pixel(x, y)
			var lighter := smoothstep(0.1, 0.4, pixel.get_luminance() - ground.get_luminance())
			shape.set_pixel(x, y, Color(Color.WHITE, pixel.a * lighter))
	return shape
