class_name NewGameDialog
extends Dialog
## Who to play, with the rarer choices folded away. Each is remembered as it is made.

var _study: XiangqiStudy

@onready var _levels: LevelChoice = %Level


## With a [param study], the game goes on from its cursor.
static func open(owner_app: App, study: XiangqiStudy = null) -> NewGameDialog:
	var dialog: NewGameDialog = owner_app.dialogs.push("new_game")
	if study:
		dialog.go_on_from(study)
	return dialog


func _ready() -> void:
	var has_engine: bool = app.preferences.value("engine_path") != ""
	if not has_engine and app.preferences.value("opponent") == "engine":
		app.preferences.change("opponent", "computer")
	_bind_settings()
	(%Opponent as Choice).show_option("engine", has_engine)
	_levels.show_progress(app.progress)
	app.preferences.saved.connect(_show_choices)
	resized.connect(_show_choices)
	_show_choices()


## The player takes the side that is to move there.
func go_on_from(study: XiangqiStudy) -> void:
	_study = study
	title = tr("Play from here")
	app.preferences.change("side", _first_side())


func _first_side() -> String:
	return "black" if _study and (_study.get_ply() + int(_study.starts_with_black())) % 2 else "red"


func _show_choices() -> void:
	var opponent: String = app.preferences.value("opponent")
	var level := Opponents.chosen(app)
	_levels.visible = opponent == "computer"
	_levels.columns = 12 if size.x >= 600 else 6
	(%Seating as Control).visible = opponent == "person"
	var words: Array = {
		"computer": [Opponents.full_name(level), Opponents.description(level)],
		"matched": [Opponents.full_name(level), _how_it_is_matched()],
		"person": [tr("Two players"), tr("Take turns on this device.")],
		"engine":
		[Words.one_line(app.preferences.value("engine_name")), tr("Your outside engine.")],
	}["computer" if opponent == "full" else opponent]
	(%Name as Label).text = words[0]
	(%Description as Label).text = words[1]
	var terms := Opponents.terms(app.preferences, opponent, _study == null)
	if _study:
		terms += " · " + tr("{side} to move").format({"side": Words.side(_first_side())})
	(%Terms as Label).text = terms


func _how_it_is_matched() -> String:
	if app.progress.journal.get_summary().strength > 0:
		return tr("Follows your rating, game by game.")
	return tr("Starts at your last level, then follows your rating.")


func _on_options_pressed() -> void:
	OptionsDialog.open(app, _study == null)


func _on_start_pressed() -> void:
	app.to_play().start(_study)
