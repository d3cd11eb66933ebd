class_name HomeworkPost
extends Object
## How homework and its results come and go, as a file or as text in a message.

## No homework is larger.
const MOST_BYTES := 1 << 20


static func show_menu(app: App) -> void:
	var menu := app.dialogs.menu(Words.translate("Homework"))
	var own := XiangqiHomework.read(app.settings.homework)
	if own:
		menu.add("play", Words.translate("Go on with my homework"), _solve.bind(own, app))
	if app.settings.marks:
		var none := PackedStringArray()
		menu.add(
			"list",
			Words.translate("My pupils' last results"),
			MarksDialog.add.bind(app, none, none)
		)
	var heading := Words.translate("Open homework or results")
	menu.add("open", heading, app.files.choose_many.bind(heading, open_files.bind(app)))
	menu.add("paste", Words.translate("Paste homework or a result"), paste.bind(app))
	menu.add("new", Words.translate("Set homework for my pupils"), _begin_setting.bind(app))


static func paste(app: App) -> void:
	Clipboard.read(open_text.bind(app), app.toast)


static func open_text(text: String, app: App) -> void:
	_receive([Words.translate("Clipboard")], [text], app)


static func open_files(paths: PackedStringArray, app: App) -> void:
	var names := PackedStringArray()
	var texts := PackedStringArray()
	for path in paths:
		var file := FileAccess.open(path, FileAccess.READ)
		var bytes := file.get_buffer(MOST_BYTES) if file else PackedByteArray()
		names.append(path.uri_decode().get_file() if Files.is_uri(path) else path.get_file())
		texts.append(bytes.get_string_from_ascii())
	_receive(names, texts, app)


## Offers to send [param homework], which is a teacher's problems or a pupil's result.
static func send(homework: XiangqiHomework, app: App) -> void:
	var heading := Words.translate("Send")
	var file := "%s.%s" % [_name_of(homework), HomeworkEntrance.EXTENSION]
	var choose := app.files.choose_destination.bind(heading, file, _save.bind(homework, app))
	var copy := Clipboard.copy.bind(message_for(homework), app.toast)
	var menu := app.dialogs.menu(heading)
	menu.add("save", Words.translate("Save as a file"), choose)
	menu.add("copy", Words.translate("Copy for a message"), copy)


## A link to the web app, if that has an address. Chats would cut a full stop off the link's end.
## The name comes last, so that the message can still be pasted as an address.
static func message_for(homework: XiangqiHomework) -> String:
	var site := LinkDialog.site()
	var word := homework.get_text().strip_edges()
	if site:
		return "%s#%sopen\n%s" % [site, word, _name_of(homework)]
	var advice := Words.translate("Copy this whole message, and paste it in the Xiangqi app.")
	return "\n".join([word, _name_of(homework), advice])


static func _name_of(homework: XiangqiHomework) -> String:
	return " ".join([homework.get_title().left(40), homework.get_pupil().left(40)]).strip_edges()


## Homework is made of the library's positions.
static func _begin_setting(app: App) -> void:
	app.to_library()
	app.toast.say(
		Words.translate("Select the positions, then choose “Set as homework” from the menu.")
	)


static func _save(path: String, homework: XiangqiHomework, app: App) -> void:
	if await app.watch(homework.save(path)).finished:
		app.toast.say(Words.saved_as(path))


## One homework on its own is for solving. Anything else is for marking.
static func _receive(names: PackedStringArray, texts: PackedStringArray, app: App) -> void:
	var homework := XiangqiHomework.read(texts[0]) if texts.size() == 1 else null
	if not app.is_free():
		app.toast.say(Words.translate("Finish this game first."))
	elif not homework or homework.get_pupil() or app.dialogs.top() is MarksDialog:
		MarksDialog.add(app, names, texts)
	else:
		_take_up(homework, app)


static func _take_up(homework: XiangqiHomework, app: App) -> void:
	var own := XiangqiHomework.read(app.settings.homework)
	if not own:
		_solve(homework, app)
	elif own.is_same_set(homework):
		_solve(own, app)
	else:
		var warning := Words.translate(
			"This replaces your work on “{name}”. Hand that in first.", {"name": own.get_title()}
		)
		var replace := _solve.bind(homework, app)
		app.dialogs.confirm(homework.get_title(), warning, Words.translate("Start"), replace)


static func _solve(homework: XiangqiHomework, app: App) -> void:
	HomeworkEntrance.show_in(app).open(homework)
