extends "../support/suite.gd"
## Checks of the project's own files: types, translations and glyphs.

const QUOTED = '"((?:[^"\\\\]|\\\\.)*)"'
const SHOWN = "(?m)^(?:text|title|tooltip_text|placeholder_text|accessibility_name|labels) = (.*)$"


func files(folder, extension):
	var found = Array(DirAccess.get_files_at(folder)).filter(
		func(it): return it.get_extension() == extension
	)
	found = found.map(func(it): return folder.path_join(it))
	for child in DirAccess.get_directories_at(folder):
		found += files(folder.path_join(child), extension)
	return found


func project_files(extension):
	return files("res://app", extension) + files("res://addons", extension)


func captures(pattern, text):
	return RegEx.create_from_string(pattern).search_all(text).map(func(it): return it.get_string(1))


func english():
	var found = []
	var rust = files(OS.get_environment("XIANGQI_REPOSITORY") + "/rust/extension/src", "rs")
	for path in rust + project_files("gd"):
		for quoted in [QUOTED, "'([^']*)'"]:
			found += captures("\\btr!?\\(\\s*" + quoted, FileAccess.get_file_as_string(path))
	for path in project_files("tscn"):
		found += captures(QUOTED, "\n".join(captures(SHOWN, FileAccess.get_file_as_string(path))))
	var lessons = FileAccess.get_file_as_string("res://app/learn/lessons.json")
	found += captures('"(?:title|text|done)": ' + QUOTED, lessons)
	return found.map(func(it): return it.c_unescape())


func placeholders(text):
	var names = captures("\\{(\\w+)\\}", text)
	names.sort()
	return names


func test_every_script_passes_the_type_check_and_every_scene_loads():
	for setting in ProjectSettings.get_property_list():
		if (
			setting.name.begins_with("debug/gdscript/warnings/")
			and is_same(ProjectSettings.get(setting.name), 1)
		):
			ProjectSettings.set_setting(setting.name, 2)
	await frames()
	var untyped = GDScript.new()
	untyped.source_code = "var loose = 1"
	Engine.print_error_messages = false
	equal(untyped.reload(), ERR_PARSE_ERROR)
	Engine.print_error_messages = true
	equal(
		ProjectSettings.get_setting("debug/gdscript/warnings/directory_rules"), {"res://addons": 1}
	)
	for path in project_files("gd") + project_files("tscn"):
		check(load(path).can_instantiate(), path)


func test_every_string_is_translated_and_no_translation_is_left_over():
	var texts = english()
	check(texts.size() > 300)
	for locale in ["zh_CN", "zh_TW"]:
		var translation = load("res://app/translations/%s.po" % locale)
		for text in texts:
			var translated = String(translation.get_message(text))
			check(
				translated and placeholders(translated) == placeholders(text),
				"%s: %s" % [locale, text]
			)
		for text in translation.get_message_list():
			check(text in texts, "%s no longer needs: %s" % [locale, text])


func test_the_bundled_fonts_have_every_glyph():
	var text = "帥帅將将仕士相象馬马車车炮砲兵卒進进退平前中後后一二三四五六七八九１２３４５６７８９"
	var rust = files(OS.get_environment("XIANGQI_REPOSITORY") + "/rust/extension/src/wording", "rs")
	for path in rust + files("res://app", "gd") + files("res://app", "po") + project_files("tscn"):
		text += "".join(captures(QUOTED, FileAccess.get_file_as_string(path)))
	var grid = "".join(
		captures(
			"([^\\x00-\\x7f])",
			FileAccess.get_file_as_string("res://addons/xiangqi/scripts/grid.gd")
		)
	)
	for pair in [
		["res://app/font/text.ttf", text],
		["res://addons/xiangqi/font/board.ttf", grid + "123456789"]
	]:
		var supported = load(pair[0]).get_supported_chars()
		var missing = {}
		for letter in pair[1]:
			if letter not in supported:
				missing[letter] = true
		equal(missing.keys(), [])
