class_name ProgressDialog
extends Dialog
## The player's ratings, results and weak themes, and their way to another device.

const TILE := preload("res://app/widgets/tile.tscn")
const PUZZLE_ICON := preload("res://app/icons/puzzle.svg")
const MOST_THEMES := 3

var _journal: XiangqiProgress


func _ready() -> void:
	_journal = app.progress.journal
	_show_all()


func _show_all() -> void:
	var summary := _journal.get_summary()
	(%Streak as Label).text = Words.streak(summary.streak)
	_show_rating(%Play, %PlayGraph, tr("Game rating"), summary.game_ratings)
	_show_rating(%Puzzles, %PuzzlesGraph, tr("Puzzle rating"), summary.puzzle_ratings)
	for old in %Results.get_children() + %Missed.get_children():
		old.free()
	_show_results(summary.results)
	var missed := _journal.list_missed_themes().slice(0, MOST_THEMES)
	(%MissedHeading as Control).visible = not missed.is_empty()
	for theme_missed: XiangqiMissedTheme in missed:
		var tile: Tile = TILE.instantiate()
		tile.title = theme_missed.name
		var numbers := {"missed": theme_missed.missed, "tried": theme_missed.tried}
		tile.detail = tr("Missed: {missed} of {tried}").format(numbers)
		tile.picture = PUZZLE_ICON
		tile.pressed.connect(_practise.bind(theme_missed.id))
		%Missed.add_child(tile)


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


func _practise(theme_id: String) -> void:
	app.to_puzzles().open_next(theme_id)


func _choose_source() -> void:
	app.files.choose_one(tr("Import"), _import)


func _choose_destination() -> void:
	app.files.choose_destination(tr("Export"), "xiangqi-progress.json", _export)


func _import(path: String) -> void:
	if await app.watch(_journal.import(path)).finished:
		app.toast.say(tr("That progress is now part of yours."))
		app.check_storage_soon()
		_show_all()


func _export(path: String) -> void:
	if await app.watch(_journal.export(path)).finished:
		app.toast.say(tr("Saved. Import this file on your other device."))
