class_name Editing
extends RefCounted
## The changes that a player makes to a study, other than playing moves.

signal edited
## The cursor or the position is different too.
signal moved
signal pen_taken(color: String)

var _app: App
var _study: XiangqiStudy
## The game as it was before it was reverted, until the next edit.
var _before_reverting: XiangqiStudy


func _init(app: App, study: XiangqiStudy) -> void:
	_app = app
	_study = study
	edited.connect(withdraw_offer)


func show_menu() -> void:
	var has_move := _study.get_ply() > 0
	var menu := _app.dialogs.menu(tr("Edit the game"))
	menu.add(
		"tags", tr("Players and event"), TagsDialog.open.bind(_app, _study.get_tags(), _set_tag)
	)
	menu.add("alert", tr("Mark this move"), _choose_glyph, has_move)
	menu.add("edit", tr("Draw arrows and circles"), _choose_pen)
	menu.add("promote", tr("Make this the main line"), _promote, not _study.is_on_main_line())
	menu.add("delete", tr("Delete from this move"), delete_move, has_move)
	menu.add("paste", tr("Paste moves into this game"), paste)
	menu.add("mirror", tr("Swap left and right"), _mirror)
	if _study.can_revert():
		menu.add("undo", tr("Revert to the original"), _revert)


func delete_move() -> void:
	if _study.delete_move():
		_report_move()
		_app.toast.offer(tr("Moves deleted."), tr("Restore"), undo_deletion)


func undo_deletion() -> void:
	if _study.undo_deletion():
		_report_move()
	elif _before_reverting:
		_study.restore(_before_reverting)
		_report_move()


## An offer to undo belongs to the edit that made it, and ends with the next edit or the next game.
func withdraw_offer() -> void:
	_before_reverting = null
	_app.toast.withdraw(undo_deletion)


func edit_comment() -> void:
	CommentDialog.open(_app, _study.get_words(), _set_words)


func paste() -> void:
	Clipboard.read(merge, _app.toast)


func merge(text: String) -> void:
	var result := _study.merge(text)
	if result.error:
		_app.toast.warn(result.error)
	else:
		_report_move()
		var news := tr_n("{count} move added.", "{count} moves added.", result.added)
		_app.toast.say(news.format({"count": result.added}))


func _report_move() -> void:
	moved.emit()
	edited.emit()


func _set_words(text: String) -> void:
	_study.set_words(text)
	edited.emit()


func _set_tag(tag: String, value: String) -> void:
	_study.set_tag(tag, value)
	edited.emit()


func _promote() -> void:
	_study.promote()
	edited.emit()


func _mirror() -> void:
	_study.mirror()
	_report_move()


func _revert() -> void:
	var question := tr("Remove all your moves and notes from this game?")
	_app.dialogs.confirm(tr("Revert to the original"), question, tr("Revert"), _on_revert_confirmed)


func _on_revert_confirmed() -> void:
	var edited_game := _study.copy()
	_study.revert()
	_report_move()
	_before_reverting = edited_game
	_app.toast.offer(tr("The game is as it came."), tr("Undo", "an edit"), undo_deletion)


func _choose_glyph() -> void:
	var glyphs := {
		3: "!!  " + tr("Brilliant"),
		1: "!  " + tr("Good"),
		5: "!?  " + tr("Interesting"),
		6: "?!  " + tr("Doubtful"),
		2: "?  " + tr("Mistake"),
		4: "??  " + tr("Blunder"),
		0: tr("No mark"),
	}
	var menu := _app.dialogs.menu(tr("Mark this move"))
	for glyph: int in glyphs:
		menu.add("tags" if glyph else "erase", glyphs[glyph], _set_glyph.bind(glyph))


func _set_glyph(glyph: int) -> void:
	_study.set_glyph(glyph)
	edited.emit()


func _choose_pen() -> void:
	var pens := {
		"G": tr("Green pen"), "R": tr("Red pen"), "B": tr("Blue pen"), "Y": tr("Orange pen")
	}
	var menu := _app.dialogs.menu(tr("Draw arrows and circles"))
	for color: String in pens:
		menu.add("edit", pens[color], pen_taken.emit.bind(color))
	menu.add("erase", tr("Rub them out"), _clear_shapes, not _study.get_shapes().is_empty())


func _clear_shapes() -> void:
	_study.clear_shapes()
	edited.emit()
