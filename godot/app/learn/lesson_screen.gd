class_name LessonScreen
extends LessonEntrance
## A lesson on the real board.

var _lesson: XiangqiLesson
var _index := 0
var _narrator := Narrator.new()


func _ready() -> void:
	super()
	(%Voice as Button).visible = Narrator.is_possible()


func leave() -> void:
	_narrator.stop()


func open(index: int) -> void:
	if _lesson and index == _index and not _lesson.get_state().finished:
		return
	_index = index
	_lesson = XiangqiLesson.built_in(index)
	_start(_lesson.exercise)


func open_next() -> void:
	open(maxi(app.progress.count_lessons().next, 0))


func _show_state() -> void:
	if not _lesson:
		return
	var lessons := XiangqiLesson.list_built_in()
	var about := lessons[_index]
	var state := _lesson.get_state()
	(%Title as Label).text = about.title
	(%Count as Label).text = Words.share(state.step + 1, about.steps)
	var faces: StonePicture = %Faces
	faces.look = app.preferences.look("", _other_pieces())
	# Only the lessons about one piece have a red one to stand for them.
	faces.visible = about.course == Xiangqi.COURSE_RULES and about.piece == about.piece.to_upper()
	faces.letters = about.piece + about.piece.to_lower()
	(%Pieces as Button).text = tr("Pictures") if _other_pieces() == "pictures" else tr("Characters")
	_speak(state, about)
	(%Voice as Button).set_pressed_no_signal(app.settings.read_aloud)
	if app.settings.read_aloud and is_visible_in_tree():
		_narrator.read("%s\n%s" % [_speech.headline, _speech.detail], app.preferences.language())
	_continue.text = tr("Continue")
	if state.finished:
		_continue.text = tr("Play a game") if about.ends_course else tr("Next lesson")
	_continue.disabled = not state.passed
	(%Hint as Button).disabled = state.passed
	(%Overview as RowList).show_rows(lessons.size(), _describe.bind(lessons), _index)


func _speak(state: XiangqiLessonState, about: XiangqiLessonInfo) -> void:
	if state.finished:
		_speech.say(tr("Lesson finished!"), state.text, Speech.Mood.GOOD)
		_speech.show_stars(state.stars)
		_speech.accessibility_name += (
			" " + Words.count("{count} star", "{count} stars", state.stars)
		)
		return
	match state.remark:
		Xiangqi.VERDICT_TASK:
			_speech.say("", state.text)
			_speech.emblem.show_stone(_board.board_theme, about.piece.to_upper())
		Xiangqi.VERDICT_RIGHT:
			_speech.say(tr("Well done!"), state.text, Speech.Mood.GOOD)
		Xiangqi.VERDICT_SHOWN:
			_speech.say(tr("Now you know why"), state.text, Speech.Mood.GOOD)
		_:
			var task := state.task if state.task != state.text else ""
			_speech.say(tr("Not quite"), state.text, Speech.Mood.BAD, task)


func _celebrate() -> void:
	if _lesson.get_state().finished:
		super()


func _on_voice_toggled(is_on: bool) -> void:
	_narrator.stop()
	var can_read := is_on and Narrator.has_voice(app.preferences.language())
	if is_on and not can_read:
		app.toast.say(tr("This device has no voice for this language."))
	app.settings.read_aloud = can_read
	_show_state()


func _go_on() -> void:
	var about := XiangqiLesson.describe_built_in(_index)
	if _lesson.next_step(_board):
		_show_state()
		_focus()
	elif not about.ends_course:
		open(_index + 1)
	else:
		if about.course == Xiangqi.COURSE_RULES:
			_choose_a_first_game()
		app.settings.variant = "jieqi" if about.course == Xiangqi.COURSE_JIEQI else "xiangqi"
		app.to_play().start()


func _choose_a_first_game() -> void:
	app.settings.opponent = Xiangqi.COMPUTER
	app.settings.level = 1
	app.settings.side = Xiangqi.RED
	app.settings.handicap = "none"
	app.settings.clock_minutes = 0


func _other_pieces() -> String:
	if app.settings.pieces != "pictures":
		return "pictures"
	return Languages.characters(app.preferences.language())


func _swap_pieces() -> void:
	app.settings.pieces = _other_pieces()
	app.toast.say(tr("Every board now has these pieces. Settings has more."))


func _describe(row: int, lessons: Array[XiangqiLessonInfo]) -> Dictionary:
	var badge := "✓" if app.storage.is_done(lessons[row].id) else ""
	if app.progress.get_stars(lessons[row].id) > 0:
		badge = Words.stars(app.progress.get_stars(lessons[row].id), Stars.MOST)
	return {
		"title": lessons[row].title,
		"is_whole": true,
		"detail": lessons[row].summary,
		"badge": badge,
		"ink": &"good",
	}
