class_name ProgressDialog
extends Dialog
## The player's ratings, results and weak themes, and their way to another device.

const TILE := preload("res://app/widgets/tile.tscn")
const PUZZLE_ICON := preload("res://app/icons/puzzle.svg")
const RETRY_ICON := preload("res://app/icons/retry.svg")
const MOST_THEMES := 3

var _progress: XiangqiProgress


func _ready() -> void:
	_progress = app.progress
	_show_all()


func _show_all() -> void:
	var summary := _progress.get_summary()
	(%Streak as Label).text = Words.streak(summary.streak)
	_show_rating(%Play, %PlayGraph, tr("Game rating"), summary.game_ratings)
	_show_rating(%Puzzles, %PuzzlesGraph, tr("Puzzle rating"), summary.puzzle_ratings)
	for old in %Results.get_children() + %Recurring.get_children() + %Missed.get_children():
		old.free()
	_show_results(summary.results)
	_show_recurring()
	var missed := _progress.list_missed_themes().slice(0, MOST_THEMES)
	(%MissedHeading as Control).visible = not missed.is_empty()
	for theme_missed: XiangqiMissedTheme in missed:
		var tile: Tile = TILE.instantiate()
		tile.title = theme_missed.name
		var numbers := {"missed": theme_missed.missed, "tried": theme_missed.tried}
		tile.detail = tr("Missed: {missed} of {tried}").format(numbers)
		tile.picture = PUZZLE_ICON
		tile.pressed.connect(_practise.bind(theme_missed.id))
		%Missed.add_child(tile)


func _show_recurring() -> void:
	var recurring := _progress.list_recurring_mistakes().slice(0, MOST_THEMES)
	(%RecurringHeading as Control).visible = not recurring.is_empty()
	for mistake: XiangqiRecurringMistake in recurring:
		var tile: Tile = TILE.instantiate()
		tile.title = mistake.name
		tile.detail = tr("Positions to practise: {count}").format({"count": mistake.puzzles.size()})
		tile.picture = RETRY_ICON
		tile.pressed.connect(_retry.bind(mistake.puzzles))
		%Recurring.add_child(tile)


func _show_rating(label: Label, graph: RatingGraph, of: String, past: PackedFloat32Array) -> void:
	label.text = "%s · %s" % [of, str(roundi(past[-1])) if past else tr("Not rated yet")]
	graph.history = past
	graph.visible = past.size() > 1


## Each level's losses, draws and wins.
func _show_results(results: Array[PackedInt32Array]) -> void:
	var cells := PackedStringArray()
	for level in range(1, mini(results.size(), Opponents.FULL + 1)):
		var counts := results[level]
		if counts.count(0) < counts.size():
			cells.append_array(
				[Opponents.full_name(level), counts[2], counts[1], counts[0]].map(str)
			)
	(%ResultsHeading as Control).visible = not cells.is_empty()
	if cells:
		cells = PackedStringArray(["", tr("Won"), tr("Drawn"), tr("Lost")]) + cells
	for index in cells.size():
		var cell := Label.new()
		cell.text = cells[index]
		cell.theme_type_variation = &"Caption" if index < 4 else &""
		if index % 4 == 0:
			cell.size_flags_horizontal = SIZE_EXPAND_FILL
			cell.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		else:
			cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
		%Results.add_child(cell)


func _retry(puzzles: Array[XiangqiPuzzle]) -> void:
	app.to_puzzles().open(ListedPuzzles.new(app, puzzles, false))


func _practise(theme_id: String) -> void:
	app.to_puzzles().open_next(theme_id)


func _choose_source() -> void:
	app.files.choose_one(tr("Import"), _import)


func _choose_destination() -> void:
	app.files.choose_destination(tr("Export"), "xiangqi-progress.json", _export)


## The dialog may be closed before either ends, which an await would not survive.
func _import(path: String) -> void:
	app.watch(_progress.import(path)).finished.connect(_on_imported)


func _export(path: String) -> void:
	app.watch(_progress.export(path)).finished.connect(_on_exported)


func _on_imported(has_worked: Variant) -> void:
	if has_worked:
		app.toast.say(tr("That progress is now part of yours."))
		app.check_storage_soon()
		_show_all()


func _on_exported(has_worked: Variant) -> void:
	if has_worked:
		app.toast.say(tr("Saved. Import this file on your other device."))
