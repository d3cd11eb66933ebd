class_name HabitsDialog
extends Dialog
## The mistakes and the openings that recur in a [BatchReview], so far. Each leads to its positions.

const TILE := preload("res://app/widgets/tile.tscn")
const MISTAKE_ICON := preload("res://app/icons/retry.svg")
const OPENING_ICON := preload("res://app/icons/explore.svg")
const MOST_ROWS := 8

var _batch: BatchReview


func _ready() -> void:
	_batch = Records.of(app).reviews
	_batch.changed.connect(_show_all)
	_show_all()


func _show_all() -> void:
	if not _batch.habits:
		return
	var mistakes := _batch.habits.list_mistakes().slice(0, MOST_ROWS)
	var openings := _batch.habits.list_openings().slice(0, MOST_ROWS)
	(%Status as Label).text = _batch.describe()
	(%Unsided as Label).visible = _batch.unsided > 0
	(%Nothing as Label).visible = not (mistakes or openings or _batch.is_running)
	(%MistakesHeading as Label).visible = not mistakes.is_empty()
	(%OpeningsHeading as Label).visible = not openings.is_empty()
	(%Stop as Button).visible = _batch.is_running
	(%PutAway as Button).visible = not _batch.is_running
	_fill(%Mistakes, mistakes, MISTAKE_ICON)
	_fill(%Openings, openings, OPENING_ICON)


func _fill(list: Node, habits: Array[XiangqiHabit], icon: Texture2D) -> void:
	for old in list.get_children():
		list.remove_child(old)
		old.queue_free()
	for habit in habits:
		var tile: Tile = TILE.instantiate()
		tile.title = habit.name
		tile.detail = _describe(habit)
		tile.picture = icon
		tile.disabled = habit.puzzles.is_empty()
		tile.pressed.connect(_practise.bind(habit.puzzles))
		list.add_child(tile)


func _describe(habit: XiangqiHabit) -> String:
	var facts: PackedStringArray = [Listing.games(habit.games)]
	if habit.side:
		var counts := {
			"losses": habit.results[0], "draws": habit.results[1], "wins": habit.results[2]
		}
		facts.insert(0, tr("As Red") if habit.side == Xiangqi.RED else tr("As Black"))
		facts.append(tr("{wins} won, {draws} drawn, {losses} lost").format(counts))
	var practice := tr("Positions to practise: {count}").format({"count": habit.puzzles.size()})
	return "%s\n%s" % [" · ".join(facts), practice]


func _practise(puzzles: Array[XiangqiPuzzle]) -> void:
	app.to_puzzles().open(ListedPuzzles.new(app, puzzles, false))


func _stop() -> void:
	_batch.stop()


func _put_away() -> void:
	close()
	_batch.put_away()
