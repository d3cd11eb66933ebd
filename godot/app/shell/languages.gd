class_name Languages
extends Object
## The app's languages: English, and one for each file in translations/.

const FOLDER := "res://app/translations"

## The server holds only the language in use, so that none stands in for another.
static var _in_use: Translation


static func list() -> PackedStringArray:
	var locales := PackedStringArray(["en"])
	for file in ResourceLoader.list_directory(FOLDER):
		locales.append(file.get_basename())
	return locales


## The nearest of them to a system's locale.
static func nearest(locale: String) -> String:
	var wanted := locale.replace("-", "_").get_slice(".", 0).replace("yue", "zh")
	var best := "en"
	for own in list():
		if _likeness(wanted, own) > _likeness(wanted, best):
			best = own
	return best


static func use(locale: String) -> void:
	var translation := _load(locale)
	var is_new := translation != _in_use
	if is_new:
		if _in_use:
			TranslationServer.remove_translation(_in_use)
		if translation:
			TranslationServer.add_translation(translation)
		_in_use = translation
	if locale != TranslationServer.get_locale():
		TranslationServer.set_locale(locale)
	elif is_new:
		# The server starts in the system's locale, and tells the controls only of another one.
		Engine.get_main_loop().notification(MainLoop.NOTIFICATION_TRANSLATION_CHANGED)


static func own_name(locale: String) -> String:
	return _setting(locale, "language name", "English")


## The notation that its speakers read, as the plugin names it.
static func notation(locale: String) -> String:
	return _setting(locale, "default notation", "wxf")


## The stones that its speakers are offered first.
static func pieces(locale: String) -> String:
	return _setting(locale, "default pieces", "pictures")


static func characters(locale: String) -> String:
	return "characters" if pieces(locale) == "pictures" else pieces(locale)


static func _likeness(wanted: String, own: String) -> int:
	return TranslationServer.compare_locales(wanted, own)


static func _setting(locale: String, context: String, english: String) -> String:
	var translation := _load(locale)
	var own := String(translation.get_message(english, context)) if translation else ""
	return own if own else english


static func _load(locale: String) -> Translation:
	return null if locale == "en" else load(FOLDER.path_join(locale + ".po"))
