extends "../support/suite.gd"
## Checks of the project's own files: types, translations and glyphs.

const QUOTED = '"((?:[^"\\\\]|\\\\.)*)"'
const SHOWN = "(?m)^(?:\\w*text|title|detail|headline|accessibility_name|labels) = (.*)$"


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
	for path in files("res://app", "gd"):
		found += captures(
			"\\b(?:tr|tr_n|translate|count)\\(\\s*" + QUOTED, FileAccess.get_file_as_string(path)
		)
	for path in files("res://app", "tscn"):
		var shown = captures(
			QUOTED, "\n".join(captures(SHOWN, FileAccess.get_file_as_string(path)))
		)
		found += shown.filter(func(it): return captures("([A-Za-z]{2})", it))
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


## An export, or a save in the editor, sets a node's script after its other properties.
func test_no_script_overwrites_what_its_scene_sets():
	for path in project_files("tscn"):
		var scene = load(path).instantiate()
		for control in scene.find_children("*", "Control"):
			var properties = ["custom_minimum_size", "mouse_filter", "focus_mode", "clip_contents"]
			var written = properties.map(control.get)
			var script = control.get_script()
			control.set_script(null)
			control.set_script(script)
			check(properties.map(control.get) == written, "%s: %s" % [path, control.name])
		scene.free()


func placing(scene):
	var root = scene.instantiate()
	var found = {}
	for control in [root] + root.find_children("*", "Control"):
		var anchors = range(4).map(control.get_anchor)
		found[root.get_path_to(control)] = [anchors, control.grow_horizontal, control.grow_vertical]
	root.free()
	return found


## An export packs each scene again, and an inherited one can lose its anchors on the way.
func test_every_scene_is_laid_out_alike_in_an_export():
	for path in files("res://app", "tscn"):
		var edited = load(path).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
		var packed = PackedScene.new()
		packed.pack(edited)
		edited.free()
		var written = placing(load(path))
		var exported = placing(packed)
		equal(
			[path, written.keys().filter(func(it): return written[it] != exported[it])], [path, []]
		)


func test_every_string_is_translated_and_no_translation_is_left_over():
	var texts = english()
	check(texts.size() > 300)
	for path in files("res://app/translations", "po"):
		var translation = load(path)
		for text in texts:
			var translated = String(translation.get_message(text))
			check(
				translated and placeholders(translated) == placeholders(text),
				"%s: %s" % [path, text]
			)
		for text in captures("\n\nmsgid " + QUOTED, FileAccess.get_file_as_string(path)):
			check(text.c_unescape() in texts, "%s no longer needs: %s" % [path, text])
		var locale = path.get_file().get_basename()
		check(translation.locale == locale and Languages.own_name(locale) != "English", path)


func test_counts_take_their_plural():
	var phrases = []
	for locale in ["en", "zh_CN"]:
		Languages.use(locale)
		phrases += [1, 2].map(func(count): return tr_n("{count} game", "{count} games", count))
	equal(phrases, ["{count} game", "{count} games", "{count} 局", "{count} 局"])


func test_the_bundled_fonts_have_every_glyph():
	var text = "帥帅將将仕士相象馬马車车炮砲俥傌兵卒進进退平前中後后一二三四五六七八九１２３４５６７８９"
	# Names that the everyday characters do not cover.
	text += "赵鑫鑫洪智蒋川郑惟桐王琳娜唐丹孟辰谢靖黄竹风汪洋陶汉明李来群臧如意喻之青蔚强苗永鹏邬正伟堃喆昇玥赟䶮"
	text += "Lại Lý Huynh, Nguyễn Thành Bảo, Trềnh A Sáng"
	for path in project_files("po") + files("res://app", "gd") + files("res://app", "tscn"):
		text += "".join(captures(QUOTED, FileAccess.get_file_as_string(path)))
	var common = FontFile.new()
	common.load_dynamic_font("res://app/font/han_common.otf")
	var translations = "".join(project_files("po").map(FileAccess.get_file_as_string))
	equal(
		Array(translations.split()).filter(
			func(it): return it >= "\u3000" and not common.has_char(it.unicode_at(0))
		),
		[]
	)
	Appearance.add_rare_characters(load(Appearance.FULL_FONT).data)
	for style in ["Label", "Heading", "Title"]:
		var font = Appearance.TYPE.get_font("font", style)
		var missing = {}
		for letter in text:
			if letter >= " " and not font.has_char(letter.unicode_at(0)):
				missing[letter] = true
		equal(missing.keys(), [])
