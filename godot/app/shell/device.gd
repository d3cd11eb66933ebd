class_name Device
extends Object
## What kind of machine the app is on, whether it is installed there or runs in a browser.


## A phone or a tablet.
static func is_handheld() -> bool:
	return WebPage.bridge.isHandheld if WebPage.bridge else OS.has_feature("mobile")


## Whether it can start another program, such as an outside engine.
static func runs_programs() -> bool:
	return OS.has_feature("pc")


## Whether it can work for a minute unasked. A phone has a battery, and a page has little memory.
static func has_power_to_spare() -> bool:
	return OS.has_feature("pc")


## Whether it can reach another device on the local network.
static func has_local_network() -> bool:
	return not OS.has_feature("web")


static func is_dark() -> bool:
	if WebPage.bridge:
		return WebPage.bridge.isDark()
	return DisplayServer.is_dark_mode_supported() and DisplayServer.is_dark_mode()


## For the bars of Android and of a browser.
static func set_colour(colour: Color) -> void:
	if WebPage.bridge:
		WebPage.bridge.setColour("#" + colour.to_html(false))
	else:
		DisplayServer.window_set_color(colour)
