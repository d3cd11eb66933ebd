extends Screen
## Short lessons on the real board. Their positions and words are in lessons.json.

const LESSONS := preload("lessons.json")

var _lessons: Array = LESSONS.data
var _lesson := -1
var _step := 0
var _is_passed := false

@onready var _board: GameMain = %Board
@onready var _text: Label = %Text
@onready var _continue: Button = %Continue


func enter(_request: Dictionary) -> void:
	if _lesson >= 0:
		return
	var first_open := _lessons.find_custom(
		func(it: Dictionary) -> bool: return not app.storage.is_done(it.id)
	)
	if first_open == 0 and app.preferences.language() == "en":
		app.preferences.change("pieces", "pictures")
	_open(maxi(first_open, 0))


func refresh() -> void:
	app.preferences.dress(_board)
	if _lesson >= 0:
		_begin()


func shortcuts() -> Dictionary[String, Callable]:
	return {"H": _hint, "R": _begin}


func step() -> Dictionary:
	return _lessons[_lesson].steps[_step]


func _open(lesson: int) -> void:
	_lesson = lesson
	_step = 0
	_begin()


func _begin() -> void:
	var lesson: Dictionary = _lessons[_lesson]
	(%Retreat as Timer).stop()
	(%Title as Label).text = "%s  %d/%d" % [tr(lesson.title), _step + 1, lesson.steps.size()]
	_show_faces(%Characters, "characters", lesson.piece + lesson.piece.to_lower())
	_show_faces(%Pictures, "pictures", lesson.piece)
	_is_passed = false
	_continue.hide()
	_set_up()
	_say(tr(step().text))
	if step().goal == "read":
		_pass(tr(step().text), &"")


func _set_up() -> void:
	_board.start_fen = step().fen
	_board.interactive = true
	if step().goal in ["move", "refusal"]:
		_board.set_highlights([step().answer.left(2), step().answer.right(2)])
	Keys.focus(_board)


func _show_faces(picture: StonePicture, pieces: String, letters: String) -> void:
	picture.look = Preferences.piece_set(pieces)
	picture.letters = letters


func _say(text: String, style := &"") -> void:
	_text.text = text
	_text.theme_type_variation = style
	(%Overview as RowList).show_rows(_lessons.size(), _describe, _lesson)


func _on_move_played(iccs: String) -> void:
	var is_met := {
		"move": iccs == step().answer,
		"check": _board.is_check(),
		"mate": _board.get_result() == "red-wins",
		"legal": true,
	}
	if is_met.get(step().goal, false):
		_pass(tr(step().done) if step().has("done") else tr("Well done!"), &"Praise")
	else:
		_board.interactive = false
		_say(tr("Not quite.") + " " + tr(step().text))
		(%Retreat as Timer).start()


func _on_move_rejected(iccs: String, reason: String) -> void:
	if step().goal == "refusal" and iccs == step().answer:
		_pass(reason, &"Praise")
	else:
		_say(reason + " " + tr(step().text))


func _pass(text: String, style: StringName) -> void:
	_is_passed = true
	_board.interactive = false
	_board.set_highlights([])
	_say(text, style)
	if _is_last_step():
		app.storage.mark_done(_lessons[_lesson].id)
		app.check_storage_soon()
	var is_graduate := _is_last_step() and _lesson + 1 == _lessons.size()
	_continue.text = tr("Play level 1") if is_graduate else tr("Continue")
	_continue.show()
	Keys.focus(_continue)


func _is_last_step() -> bool:
	return _step + 1 == _lessons[_lesson].steps.size()


func _on_continue_pressed() -> void:
	if not _is_last_step():
		_step += 1
		_begin()
	elif _lesson + 1 < _lessons.size():
		_open(_lesson + 1)
	else:
		var first_game := {
			"opponent": "computer",
			"level": 1,
			"side": "red",
			"handicap": "none",
			"clock_minutes": 0
		}
		for setting: String in first_game:
			app.preferences.change(setting, first_game[setting])
		app.go("play", {"start": true})


func _hint() -> void:
	if not _is_passed and _board.interactive:
		_board.set_arrows([step().answer])


func _swap_pieces() -> void:
	var has_pictures: bool = app.preferences.value("pieces") == "pictures"
	app.preferences.change("pieces", "characters" if has_pictures else "pictures")


func _show_list() -> void:
	app.dialogs.open("list").call(
		&"offer", tr("Lessons"), _lessons.size(), _describe, _lesson, _open
	)


func _describe(row: int) -> Dictionary:
	var lesson: Dictionary = _lessons[row]
	var badge := "✓" if app.storage.is_done(lesson.id) else ""
	return {
		"title": tr(lesson.title),
		"detail": tr(lesson.steps[0].text),
		"badge": badge,
		"ink": &"good"
	}
