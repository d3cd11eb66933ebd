class_name MarksDialog
extends Dialog
## The results of one homework: pupils against problems, and the wrong moves that were tried.

var _marks := XiangqiMarks.new()
var _results: Array[XiangqiHomework] = []

@onready var _list: RowList = %List
@onready var _view: Choice = %View


## The results join those on show, if there are any. Each that does not count is named.
static func add(owner_app: App, names: PackedStringArray, texts: PackedStringArray) -> void:
	# A report on earlier results may still lie over the marks.
	while owner_app.dialogs.is_open() and owner_app.dialogs.top() is not MarksDialog:
		owner_app.dialogs.close_top()
	if not owner_app.dialogs.is_open():
		owner_app.dialogs.push("marks")
	(owner_app.dialogs.top() as MarksDialog).take(names, texts)


func _ready() -> void:
	_view.value = "pupils"


func shortcuts() -> Dictionary[StringName, Callable]:
	return {&"paste": HomeworkPost.paste.bind(app)}


func take(names: PackedStringArray, texts: PackedStringArray) -> void:
	if not _results:
		_take_earlier_results(texts)
	var reasons := _marks.add(texts)
	var lines := PackedStringArray()
	for index in reasons.size():
		if reasons[index]:
			lines.append("%s: %s" % [names[index], reasons[index]])
	_results = _marks.get_results()
	if _results:
		title = _results[0].get_title()
		var as_text := func(result: XiangqiHomework) -> String:
			return result.get_text().strip_edges()
		app.settings.marks = "\n".join(_results.map(as_text))
		_show_rows()
	else:
		close()
	if lines:
		app.dialogs.report(tr("Not everything could be read"), lines)


## The last marks are kept, and go on unless [param texts] are all for other homework.
func _take_earlier_results(texts: PackedStringArray) -> void:
	var earlier := app.settings.marks.split("\n", false)
	var last := XiangqiHomework.read(earlier[0]) if earlier else null
	var is_for_last := func(text: String) -> bool:
		var result := XiangqiHomework.read(text)
		return result != null and result.is_same_set(last)
	if last and (texts.is_empty() or Array(texts).any(is_for_last)):
		_marks.add(earlier)


func _show_rows(_view_name: Variant = null) -> void:
	(%Legend as Label).visible = _view.value == "pupils"
	if _view.value == "problems":
		_list.show_rows(_results[0].get_problems().size(), _describe_problem, -1)
	else:
		_list.show_rows(_results.size(), _describe_pupil, -1)


## A sign for each problem: solved at once, solved after a wrong move, failed, or not tried.
func _describe_pupil(row: int) -> Dictionary:
	var problems := _results[row].get_problems()
	var signs := PackedStringArray()
	for index in problems.size():
		var failure := "×" if problems[index].has_wrong_moves else ""
		var outcome := failure + ("✓" if problems[index].is_solved else "")
		signs.append("#%d %s" % [index + 1, outcome if outcome else "–"])
	var badge := Words.share(_results[row].get_solved(), problems.size())
	var slips := problems.filter(func(one: XiangqiProblem) -> bool: return one.has_wrong_moves)
	return {
		"title": _results[row].get_pupil(),
		"detail": " · ".join(signs),
		"badge": "%s · %d×" % [badge, slips.size()] if slips else badge,
		"ink": &"text",
	}


func _describe_problem(row: int) -> Dictionary:
	var has_solved := func(result: XiangqiHomework) -> bool:
		return result.get_problems()[row].is_solved
	return {
		"title": "%d. %s" % [row + 1, _results[0].get_problems()[row].title],
		"detail": " · ".join(_marks.get_wrong_moves(row, app.preferences.notation())),
		"badge": Words.share(_results.filter(has_solved).size(), _results.size()),
		"ink": &"text",
	}


## A row may be too short for all that it has to say.
func _show_whole(row: int) -> void:
	var described: Dictionary = _list.describe.call(row)
	var lines := (described.detail as String).split(" · ", false)
	if _view.value == "pupils":
		app.dialogs.report(described.title, lines)
		return
	lines.insert(0, tr("Wrong moves, and who tried them:") if lines else tr("No wrong moves."))
	var show_on_board := MarksDialog._analyse.bind(app, _marks.get_study(row))
	app.dialogs.report(described.title, lines, tr("Show on the board"), show_on_board)


static func _analyse(owner_app: App, study: XiangqiStudy) -> void:
	owner_app.to_analysis().open(study, study.starts_with_black())


func _add_more() -> void:
	var heading := tr("Add results")
	var menu := app.dialogs.menu(heading)
	var choose := app.files.choose_many.bind(heading, HomeworkPost.open_files.bind(app))
	menu.add("open", tr("Open homework or results"), choose)
	menu.add("paste", tr("Paste homework or a result"), HomeworkPost.paste.bind(app))


func _export() -> void:
	app.files.choose_destination(tr("Export"), title.left(40) + ".csv", _write)


func _write(path: String) -> void:
	var toast := app.toast
	var writing := app.watch(_marks.save_csv(path, app.preferences.notation()))
	writing.finished.connect(
		func(is_written: Variant) -> void:
			if is_written:
				toast.say(Words.saved_as(path))
	)
