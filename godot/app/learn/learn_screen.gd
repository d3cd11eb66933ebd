class_name LearnScreen
extends Screen
## The lessons, the puzzles and the endings, with how much of each is done.


func enter() -> void:
	Keys.focus(%Next)


func refresh() -> void:
	var lessons := XiangqiLesson.list_built_in()
	var next := app.progress.count_lessons().next
	for course: Course in %Path.get_children():
		course.show_lessons(lessons, next, app)
	(%Next as Button).text = tr("Next lesson") if next >= 0 else tr("Next puzzle")
	PracticeTiles.show_puzzles(%Puzzles, app.progress)
	PracticeTiles.show_daily(%Daily, app.progress)
	PracticeTiles.show_due(%Due, app.progress)
	PracticeTiles.show_repertoires(%Repertoire, app.progress)
	var failed := app.progress.get_summary().failed
	(%Failed as Tile).visible = failed > 0
	(%Failed as Tile).detail = tr("Still to solve: {count}").format({"count": failed})
	(%Book as Tile).visible = app.storage.has_bookmark()
	(%Book as Tile).detail = tr("Go on where you stopped.")
	var endings := app.progress.count_endings()
	(%Endgames as Tile).detail = Words.share(endings.done, endings.total)
	(%Progress as Tile).detail = tr("Ratings, results and weak spots")


func _open(lesson: int) -> void:
	app.to_lesson().open(lesson)


func _go_on() -> void:
	if app.progress.count_lessons().next >= 0:
		app.to_lesson().open_next()
	else:
		_solve_next()


func _solve_next() -> void:
	app.to_puzzles().open_next()


func _solve_todays() -> void:
	app.to_puzzles().open_daily()


func _drill() -> void:
	app.records.drill_what_is_due()


func _solve_due() -> void:
	app.to_puzzles().open_due()


func _solve_failed() -> void:
	app.to_puzzles().open_failed()


func _resume_book() -> void:
	BookPuzzles.resume(app)


func _practise_endings() -> void:
	app.to_exercise().open_next_ending()


func _show_progress() -> void:
	app.dialogs.push("progress").tree_exited.connect(refresh, CONNECT_DEFERRED)
