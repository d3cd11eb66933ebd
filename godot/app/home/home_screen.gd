class_name HomeScreen
extends Screen
## What now? The game under way or today's puzzle, the next lesson, and a new game in one tap.

const ENGINE := preload("res://app/icons/computer.svg")
## Loaded on first use, so that it does not slow the start.
const PLAYERS := "res://app/home/players.gd"

## The games by link in which a friend waits for the player.
var _owed: Array[XiangqiSlowGame] = []
## The lesson that has the board, for someone who is still learning the moves.
var _featured: XiangqiLessonInfo
var _listing := LatestTask.new()

@onready var _hero: Hero = %Hero


func _ready() -> void:
	(%Levels as Control).resized.connect(_arrange_levels, CONNECT_DEFERRED)
	if not Device.has_local_network():
		(%Devices as Button).text = "By link"
	_arrange()


func enter() -> void:
	Keys.focus(%Play)
	_show_games_by_link()


func refresh() -> void:
	var play := app.game_under_way()
	var today := app.progress.daily_puzzle().get_info()
	var summary := app.progress.get_summary()
	var lessons := app.progress.count_lessons()
	var lesson := XiangqiLesson.describe_built_in(lessons.next)
	var is_learning_rules := lessons.done > 0 and lesson != null and lesson.course == "rules"
	_featured = lesson if is_learning_rules and not play else null
	app.preferences.dress(_hero.board)
	if play:
		var is_jieqi := play.board.rule_set == Xiangqi.RULES_JIEQI
		_hero.show_position(play.board.get_fen(), play.board.flipped, is_jieqi)
		_hero.describe(tr("Your game"), play.title(), play.board.get_status_text())
	elif _featured:
		_hero.show_position(lesson.fen, false)
		_hero.describe(tr("Next lesson"), lesson.title, lesson.summary)
	else:
		_hero.show_position(today.fen, today.side == Xiangqi.BLACK)
		var note := Words.stars(today.grade)
		if summary.streak > 0:
			note = (
				"%s · %s" % ["✓" if summary.is_daily_solved else note, Words.streak(summary.streak)]
			)
		_hero.describe(tr("Today's puzzle"), Words.task(today), note)
	(%Daily as Tile).visible = play != null or _featured != null
	PracticeTiles.show_daily(%Daily, app.progress)
	PracticeTiles.show_due(%Due, app.progress)
	PracticeTiles.show_repertoires(%Repertoire, app.progress)
	(%Play as Button).text = tr("Continue") if play else tr("Play")
	# The lesson is the thing to do next, so it takes the colour.
	(%Play as Button).theme_type_variation = &"SecondaryButton" if _featured else &"PrimaryButton"
	_hero.invites = _featured != null
	_show_player()
	_show_lesson(lesson, float(lessons.done) / lessons.total)
	_show_progress()
	_show_opponent()


func _show_player() -> void:
	var has_face := app.settings.face > 0
	var greeting := tr("Hello, {name}").format({"name": Words.one_line(app.settings.player_name)})
	(%Title as Label).text = greeting if has_face and app.settings.player_name else tr("Xiangqi")
	if has_face:
		(%Face as Emblem).show_picture(Opponents.own_face(app.settings.face))


func _choose_player() -> void:
	load(PLAYERS).show_menu(app)


func _show_lesson(next: XiangqiLessonInfo, share_done: float) -> void:
	var tile: Tile = %Lesson
	tile.visible = next != null and next != _featured
	if tile.visible:
		tile.title = tr("Next lesson: {title}").format({"title": next.title})
		tile.share = share_done
		tile.emblem.show_stone(app.preferences.look(), next.piece)


func _show_progress() -> void:
	PracticeTiles.show_puzzles(%Puzzles, app.progress)
	(%Levels as LevelChoice).show_progress(app.progress)
	var beaten := range(1, Opponents.COUNT + 1).filter(app.progress.has_beaten).size()
	(%Beaten as Label).text = (
		"%s · %s" % [tr("Opponents beaten"), Words.share(beaten, Opponents.COUNT)]
	)


func _show_games_by_link() -> void:
	var listed: Variant = await _listing.replace(XiangqiSlowGame.list(app.storage))
	if listed != null:
		_owed.assign(listed)
		_owed = _owed.filter(func(game: XiangqiSlowGame) -> bool: return game.is_players_turn())
		(%ByLink as Tile).visible = not _owed.is_empty()


func _show_opponent() -> void:
	var tile: Tile = %Opponent
	var level := Opponents.chosen(app)
	(%Levels as LevelChoice).value = level if _machine() == Xiangqi.COMPUTER else 0
	tile.detail = Opponents.terms(app.settings, _machine())
	if _machine() == Xiangqi.ENGINE:
		tile.title = Words.one_line(app.settings.engine_name).left(40)
		tile.emblem.show_picture(ENGINE, &"accent")
	else:
		tile.title = tr("Against {name}").format({"name": Opponents.full_name(level)})
		tile.emblem.show_picture(Opponents.face(level))


func _machine() -> String:
	var opponent := app.settings.opponent
	var uses_engine: bool = opponent == Xiangqi.ENGINE and app.settings.engine_path
	return (
		opponent
		if uses_engine or opponent in [Opponents.FULL_STRENGTH, Opponents.MATCHED]
		else Xiangqi.COMPUTER
	)


## With width to spare, the board stands beside the rest.
func _arrange() -> void:
	if not is_node_ready():
		return
	var is_wide := size.x > size.y * 1.2 and size.x >= 700
	(%Ladder as Control).visible = is_wide and size.y >= 640
	var holder: Node = %Halves if is_wide else %Body
	if _hero.get_parent() != holder:
		_hero.reparent(holder, false)
		holder.move_child(_hero, 0)
	(%Page as Page).widest = 1040.0 if is_wide else 720.0


## Whichever way makes the faces' buttons squarer.
func _arrange_levels() -> void:
	var levels: LevelChoice = %Levels
	levels.columns = 4 if levels.size.y > levels.size.x * 0.55 else 6


func _on_hero_pressed() -> void:
	if app.game_under_way():
		app.to_play()
	elif _featured:
		_learn()
	else:
		_solve_todays()


func _solve_todays() -> void:
	app.to_puzzles().open_daily()


func _drill() -> void:
	app.records.drill_what_is_due()


func _solve_due() -> void:
	app.to_puzzles().open_due()


func _solve_next() -> void:
	app.to_puzzles().open_next()


func _learn() -> void:
	app.to_lesson().open_next()


func _choose_game() -> void:
	app.settings.opponent = _machine()
	NewGameDialog.open(app).tree_exited.connect(_show_opponent)


func _on_level_chosen(level: int) -> void:
	app.settings.opponent = Xiangqi.COMPUTER
	app.settings.level = level
	_show_opponent()


func _play() -> void:
	if app.game_under_way():
		app.to_play()
	else:
		app.settings.opponent = _machine()
		app.to_play().start()


func _play_on_two_devices() -> void:
	if Device.has_local_network():
		app.dialogs.push("lobby")
	else:
		SlowGameEntrance.choose_in(app)


func _answer_by_link() -> void:
	if _owed.size() == 1:
		SlowGameEntrance.show_in(app).open(_owed[0])
	else:
		SlowGameEntrance.choose_in(app)


func _play_a_friend() -> void:
	app.settings.opponent = Xiangqi.PERSON
	app.to_play().start()
