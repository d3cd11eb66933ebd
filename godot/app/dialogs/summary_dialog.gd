class_name SummaryDialog
extends Dialog
## One player's game in a few words: what went well, what decided it, and what to practise.

## The ply of a move to look at.
signal moment_chosen(ply: int)

const TILE := preload("res://app/widgets/tile.tscn")
const MOMENT_ICON := preload("res://app/icons/search.svg")
const PUZZLE_ICON := preload("res://app/icons/puzzle.svg")
const ENDING_ICON := preload("res://app/icons/flag.svg")


static func open(owner_app: App, summary: XiangqiSummary) -> SummaryDialog:
	var dialog: SummaryDialog = owner_app.dialogs.push("summary")
	dialog.show_summary(summary)
	return dialog


func show_summary(summary: XiangqiSummary) -> void:
	(%Praise as Label).text = "\n".join(summary.praise)
	for part: Control in [%PraiseHeading, %Praise]:
		part.visible = not summary.praise.is_empty()
	(%Faultless as Control).visible = summary.plies.is_empty()
	(%MomentsHeading as Control).visible = not summary.plies.is_empty()
	for index in summary.plies.size():
		var tile := _add(%Moments, _choose.bind(summary.plies[index]))
		tile.title = tr("Move {number}").format({"number": summary.numbers[index]})
		tile.detail = summary.moments[index]
		tile.picture = MOMENT_ICON
	(%TopicsHeading as Control).visible = not summary.topics.is_empty()
	for topic in summary.topics:
		_offer(topic)


## A topic's lesson until that is done, and then its puzzles.
func _offer(topic: XiangqiTopic) -> void:
	var lesson := XiangqiLesson.describe_built_in(topic.lesson)
	var tile: Tile
	if lesson and not (topic.theme and app.storage.is_done(lesson.id)):
		tile = _add(%Topics, func() -> void: app.to_lesson().open(topic.lesson))
		tile.detail = tr("Lesson: {title}").format({"title": lesson.title})
		tile.emblem.show_stone(app.preferences.look(), lesson.piece)
	elif topic.theme:
		tile = _add(%Topics, func() -> void: app.to_puzzles().open_next(topic.theme))
		tile.detail = tr("Puzzles")
		tile.picture = PUZZLE_ICON
	else:
		tile = _add(%Topics, func() -> void: app.to_exercise().open_next_ending())
		tile.detail = tr("Endgames")
		tile.picture = ENDING_ICON
	tile.title = topic.name


func _add(list: Node, action: Callable) -> Tile:
	var tile: Tile = TILE.instantiate()
	tile.pressed.connect(action)
	list.add_child(tile)
	return tile


func _choose(ply: int) -> void:
	close()
	moment_chosen.emit(ply)
