class_name LearnScreen
extends Screen
## The lessons and the puzzles, with how much of each is done.

const TILE := preload("res://app/widgets/tile.tscn")


static func show_puzzles(tile: Tile, progress: Progress) -> void:
	var solved := progress.count_done(progress.puzzles)
	tile.detail = Words.translate(
		"Solved: {number} of {count}", {"number": solved, "count": progress.puzzles.size()}
	)
	tile.share = float(solved) / progress.puzzles.size()


func enter() -> void:
	Keys.focus(%Next)


func refresh() -> void:
	var lessons := XiangqiLesson.list_built_in()
	for index in lessons.size():
		if index == %Lessons.get_child_count():
			%Lessons.add_child(TILE.instantiate())
		var tile: Tile = %Lessons.get_child(index)
		tile.title = lessons[index].title
		tile.detail = lessons[index].summary
		tile.is_done = app.progress.is_done(lessons[index])
		tile.emblem.show_stone(app.preferences.look(), lessons[index].piece)
		if not tile.pressed.is_connected(_open):
			tile.pressed.connect(_open.bind(index))
	var done := app.progress.count_done(lessons)
	(%Count as Label).text = "%s · %s" % [tr("Lessons"), Words.share(done, lessons.size())]
	(%Next as Button).text = tr("Next lesson") if done < lessons.size() else tr("Next puzzle")
	show_puzzles(%Puzzles, app.progress)
	var today := app.progress.puzzles[app.progress.todays_puzzle()]
	(%Daily as Tile).detail = Words.task(today)
	(%Daily as Tile).is_done = app.progress.is_done(today)


func _open(lesson: int) -> void:
	app.to_lesson().open(lesson)


func _go_on() -> void:
	if app.progress.first_open(XiangqiLesson.list_built_in()) >= 0:
		app.to_lesson().open_next()
	else:
		_solve_next()


func _solve_next() -> void:
	app.to_puzzles().open_next()


func _solve_todays() -> void:
	app.to_puzzles().open_built_in(app.progress.todays_puzzle())
