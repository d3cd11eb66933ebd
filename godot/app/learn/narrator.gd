class_name Narrator
extends RefCounted
## Reads words out in the system's voice.

## The languages of the voices that suit a locale, the best first. Some systems call Mandarin cmn.
const MANDARIN := {"zh_CN": ["zh_cn", "cmn", "zh_tw"], "zh_TW": ["zh_tw", "cmn", "zh_cn"]}
const RATE := 0.9
const VOLUME := 100

var _last := ""


static func is_possible() -> bool:
	return WebPage.bridge != null or DisplayServer.has_feature(DisplayServer.FEATURE_TEXT_TO_SPEECH)


static func has_voice(locale: String) -> bool:
	return choose_voice(_voices(), locale) != ""


## The id of the first voice that speaks [param locale], or else empty.
static func choose_voice(voices: Array, locale: String) -> String:
	var own := OS.get_locale().to_lower()
	var usual := [own, locale] if own.begins_with(locale + "_") else [locale]
	for wanted: String in MANDARIN.get(locale, usual):
		for voice: Dictionary in voices:
			var language := (voice.language as String).to_lower().replace("-", "_")
			if (language + "_").begins_with(wanted + "_"):
				return voice.id
	return ""


static func _voices() -> Array:
	if WebPage.bridge:
		return JSON.parse_string(WebPage.bridge.listVoices())
	return DisplayServer.tts_get_voices() if is_possible() else []


## Says nothing if [param text] is what it read last.
func read(text: String, locale: String) -> void:
	if text == _last:
		return
	stop()
	var voice := choose_voice(_voices(), locale)
	if not voice:
		return
	_last = text
	if WebPage.bridge:
		WebPage.bridge.speak(text.strip_edges(), voice, RATE)
	else:
		DisplayServer.tts_speak(text.strip_edges(), voice, VOLUME, 1.0, RATE)


func stop() -> void:
	if _last and WebPage.bridge:
		WebPage.bridge.hush()
	elif _last:
		DisplayServer.tts_stop()
	_last = ""
