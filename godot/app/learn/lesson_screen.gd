class_name LessonScreen
extends LessonEntrance
## A lesson on the real board.

var lesson: XiangqiLesson

var _index := 0

@onready var _board: GameMain = %Board
@onready var _speech: Speech = %Speech
@onready var _continue: Button = %Continue


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	lesson.advance(_board)
	set_process(lesson.get_state().busy)


func refresh() -> void:
	app.preferences.dress(_board)
	if lesson:
		_show_state()


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"hint": _hint, &"restart": _restart}


func open(index: int) -> void:
	_index = index
	lesson = XiangqiLesson.built_in(index)
	_restart()


func open_next() -> void:
	var next := maxi(app.progress.first_open(XiangqiLesson.list_built_in()), 0)
	if not lesson or next != _index or lesson.get_state().finished:
		open(next)


func _restart() -> void:
	lesson.begin(_board)
	_show_state()


func _on_tried(_iccs: String, _reason := "") -> void:
	lesson.advance(_board)
	var state := lesson.get_state()
	app.chimes.ring(state.passed)
	if state.finished:
		app.storage.mark_done(XiangqiLesson.list_built_in()[_index].id)
		app.check_storage_soon()
	set_process(state.busy)
	_show_state()


func _show_state() -> void:
	var lessons := XiangqiLesson.list_built_in()
	var about := lessons[_index]
	var state := lesson.get_state()
	(%Title as Label).text = about.title
	(%Count as Label).text = Words.share(state.step + 1, about.steps)
	(%Faces as StonePicture).look = app.preferences.look("", _other_pieces())
	# Only the lessons about one piece have a red one to stand for them.
	(%Faces as StonePicture).visible = (
		about.course == "rules" and about.piece == about.piece.to_upper()
	)
	(%Faces as StonePicture).letters = about.piece + about.piece.to_lower()
	(%Pieces as Button).text = tr("Pictures") if _other_pieces() == "pictures" else tr("Characters")
	match state.remark:
		"task":
			_speech.say("", state.text)
			_speech.emblem.show_stone(_board.board_theme, about.piece.to_upper())
		"right":
			_speech.say(tr("Well done!"), state.text, Speech.Mood.GOOD)
		"shown":
			_speech.say(tr("Now you know why"), state.text, Speech.Mood.GOOD)
		_:
			var task: String = state.task if state.task != state.text else ""
			_speech.say(tr("Not quite"), state.text, Speech.Mood.BAD, task)
	var is_graduate: bool = state.finished and _is_last_of_course()
	_continue.text = (
		tr("Play a game")
		if is_graduate
		else tr("Next lesson") if state.finished else tr("Continue")
	)
	_continue.disabled = not state.passed
	(%Hint as Button).disabled = state.passed
	(%Overview as RowList).show_rows(lessons.size(), _describe.bind(lessons), _index)
	if state.passed:
		Keys.focus(_continue)
	else:
		Keys.focus(_board)


func _go_on() -> void:
	if lesson.next_step(_board):
		_show_state()
	elif not _is_last_of_course():
		open(_index + 1)
	elif XiangqiLesson.list_built_in()[_index].course != "rules":
		app.to_play().start()
	else:
		app.settings.opponent = Xiangqi.COMPUTER
		app.settings.level = 1
		app.settings.side = Xiangqi.RED
		app.settings.handicap = "none"
		app.settings.clock_minutes = 0
		app.to_play().start()


func _is_last_of_course() -> bool:
	var lessons := XiangqiLesson.list_built_in()
	return _index + 1 == lessons.size() or lessons[_index + 1].course != lessons[_index].course


func _hint() -> void:
	lesson.show_hint(_board)


func _other_pieces() -> String:
	if app.settings.pieces != "pictures":
		return "pictures"
	return Languages.characters(app.preferences.language())


func _swap_pieces() -> void:
	app.settings.pieces = _other_pieces()
	app.toast.say(tr("Every board now has these pieces. Settings has more."))


func _describe(row: int, lessons: Array[Dictionary]) -> Dictionary:
	var badge := "✓" if app.progress.is_done(lessons[row]) else ""
	return {
		"title": lessons[row].title, "detail": lessons[row].summary, "badge": badge, "ink": &"good"
	}
