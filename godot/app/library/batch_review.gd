class_name BatchReview
extends Node
## Reviews games one after another in the background, and gathers what recurs in them.
##
## Each review is saved with its game, so a batch that is stopped loses one game's work at most.

## A game has been begun or finished, or the batch has ended.
signal changed

const MOST_GAMES := 200

## Null while there is no batch.
var habits: XiangqiHabits
var total := 0
## The games that have been dealt with, reviewed or not.
var done := 0
## The games in which both sides count, since neither is known to be the player's.
var unsided := 0
var is_running := false

var _app: App
var _database: XiangqiDatabase
var _work := LatestTask.new()


func _init(app: App, database: XiangqiDatabase) -> void:
	_app = app
	_database = database


## [param player] names whose moves count. Without it they are those of this device's player.
func start(games: XiangqiGames, player: String) -> void:
	if games.get_count() > MOST_GAMES:
		_app.toast.say(tr("Choose up to {count} games to review.").format({"count": MOST_GAMES}))
		return
	habits = XiangqiHabits.new()
	total = games.get_count()
	done = 0
	unsided = 0
	is_running = true
	for row in total:
		changed.emit()
		if not await _review(games, row, player):
			return
		done += 1
	stop()
	_app.check_storage_soon()
	if _app.dialogs.top() is not HabitsDialog and _app.is_free():
		_app.toast.offer(tr("The review of your games is ready."), tr("Open"), show_habits)


func stop() -> void:
	_work.abandon()
	is_running = false
	changed.emit()


func put_away() -> void:
	habits = null
	stop()


func show_habits() -> void:
	_app.toast.withdraw(show_habits)
	if habits and _app.is_free():
		_app.dialogs.push("habits")


func describe() -> String:
	if is_running:
		return tr("Reviewing game {number} of {count}").format({"number": done + 1, "count": total})
	return Words.count("{count} game reviewed", "{count} games reviewed", habits.count_games())


## False if the batch was stopped meanwhile. A game without moves, or of Jieqi, is passed over.
func _review(games: XiangqiGames, row: int, player: String) -> bool:
	var opening := _app.watch(_database.open_row(games, row))
	var study: XiangqiStudy = await _work.replace(opening)
	if not study or study.get_line_length() == 0 or study.is_jieqi():
		return not opening.is_abandoned
	var reviewing := XiangqiReview.start(study, _app.storage.get_endgames_folder())
	var review: XiangqiReview = await _work.replace(reviewing)
	if not review:
		return not reviewing.is_abandoned
	if review.annotate(study, _app.preferences.notation()):
		_app.storage.save_edit(study)
	var own := XiangqiReview.find_own_side(study, _app.settings.player_name)
	var side := XiangqiReview.find_named_side(study, player) if player else own
	if own:
		review.remember_mistakes(own, _app.storage)
	unsided += int(side == "")
	habits.add(study, review, side)
	return true
