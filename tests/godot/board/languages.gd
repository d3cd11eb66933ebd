extends "../support/board_suite.gd"
## The add-on's own translations and font.

const ADDON = "res://addons/xiangqi/"
const QUOTED = '"((?:[^"\\\\]|\\\\.)*)"'


func _exit_tree():
	TranslationServer.set_locale("en")


func text_under(folder, extension):
	var text = ""
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == extension:
			text += FileAccess.get_file_as_string(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		text += text_under(folder.path_join(child), extension)
	return text


func captures(pattern, text):
	return RegEx.create_from_string(pattern).search_all(text).map(func(it): return it.get_string(1))


func english():
	var rust = OS.get_environment("XIANGQI_REPOSITORY") + "/rust/"
	var found = captures("\\btr!\\(\\s*" + QUOTED, text_under(rust + "extension/src", "rs"))
	found += captures("\\bsay!\\(\\s*self,\\s*" + QUOTED, text_under(rust + "coach/src", "rs"))
	found += captures('(?:_translate",|\\btr\\()\\s*' + QUOTED, text_under(ADDON + "scripts", "gd"))
	found += captures(
		'"(?:title|summary|text|done)": ' + QUOTED, text_under(rust + "learn/data", "json")
	)
	return found.map(func(it): return it.c_unescape())


func placeholders(text):
	var names = captures("\\{(\\w+)\\}", text)
	names.sort()
	return names


func test_every_sentence_is_translated_and_none_is_left_over():
	var texts = english()
	var files = DirAccess.get_files_at(ADDON + "translations")
	check(texts.size() > 150 and files.size() >= 3)
	for file in files:
		var translation = load(ADDON + "translations/" + file)
		equal(translation.locale, file.get_basename())
		for text in texts:
			var translated = String(translation.get_message(text))
			check(
				translated and placeholders(translated) == placeholders(text),
				"%s lacks: %s" % [file, text]
			)
		for text in translation.get_message_list():
			check(text in texts, "%s no longer needs: %s" % [file, text])


func test_the_font_has_every_glyph_of_the_sentences_and_the_moves():
	var text = "".join(captures(QUOTED, text_under(ADDON + "translations", "po")))
	# Doubled chariots and three soldiers on a file bring out the words for front, middle and rear.
	for fen in [START, "3k5/9/2P6/2P6/2P6/9/R8/R8/9/4K4 w"]:
		board.load_fen(fen)
		for first in board.get_legal_moves():
			board.play_move(first)
			var replies = board.get_legal_moves()
			for second in replies if first in ["h2e2", "a2a1"] else replies.slice(0, 1):
				board.play_move(second)
				for notation in ["simplified", "traditional", "wxf", "vietnamese"]:
					text += "".join(board.get_moves(notation))
				board.undo()
			board.undo()
	for word in "前中后後":
		contains(text, word)
	var font = load(ADDON + "font/text.ttf")
	var missing = {}
	for letter in text:
		if not font.has_char(letter.unicode_at(0)):
			missing[letter] = true
	check(missing.is_empty(), "run godot/tools/make_addon_font.py for %s" % [missing.keys()])


func test_the_board_speaks_the_nearest_language():
	var names = {
		"zh_CN": "象棋棋盘",
		"zh": "象棋棋盘",
		"zh_SG": "象棋棋盘",
		"zh_TW": "象棋棋盤",
		"zh_HK": "象棋棋盤",
		"zh_Hant": "象棋棋盤",
		"vi_VN": "Bàn cờ tướng",
		"fr": "Xiangqi board"
	}
	for locale in names:
		TranslationServer.set_locale(locale)
		await frames()
		check(board.accessibility_name == names[locale], locale + ": " + board.accessibility_name)
	board.accessibility_name = "Mine"
	TranslationServer.set_locale("vi")
	await frames()
	tap("h0h1")
	equal([board.get_status_text(), board.accessibility_name], ["Đến lượt Đỏ", "Mine"])
	contains(board.get_refusal().text, "Mã đi thẳng")


func test_the_projects_own_translation_comes_first():
	var own = Translation.new()
	own.locale = "vi"
	own.add_message("{side} to move", "{side}!")
	TranslationServer.add_translation(own)
	TranslationServer.set_locale("vi")
	equal(board.get_status_text(), "Đỏ!")
	TranslationServer.remove_translation(own)
