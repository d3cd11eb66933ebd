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
	_bind_settings()
	_levels.show_progress(app.progress)
	app.settings.changed.connect(_show_choices.unbind(1))
	resized.connect(_show_choices)
	_show_choices()


## The player takes the side that is to move there.
func go_on_from(study: XiangqiStudy) -> void:
	_study = study
	title = tr("Play from here")
	(%Game as Control).hide()
	app.settings.side = _first_side()
	_show_choices()


func _first_side() -> String:
	return (
		Xiangqi.BLACK
		if _study and (_study.get_ply() + int(_study.starts_with_black())) % 2
		else Xiangqi.RED
	)


## An outside engine plays only Xiangqi.
func _offer_opponents() -> void:
	var is_jieqi := _study.is_jieqi() if _study else app.settings.variant == Xiangqi.RULES_JIEQI
	var has_engine := app.settings.engine_path != "" and not is_jieqi
	(%Opponent as Choice).show_option(Xiangqi.ENGINE, has_engine)
	if not has_engine and app.settings.opponent == Xiangqi.ENGINE:
		(%Opponent as Choice).value = Xiangqi.COMPUTER
		app.settings.opponent = Xiangqi.COMPUTER


func _show_choices() -> void:
	_offer_opponents()
	var opponent := app.settings.opponent
	var level := Opponents.chosen(app)
	_levels.visible = opponent == Xiangqi.COMPUTER
	_levels.columns = 12 if size.x >= 600 else 6
	(%Kinds as BoxContainer).vertical = size.x < 600
	(%Kinds as BoxContainer).add_theme_constant_override(&"separation", 6 if size.x < 600 else 20)
	(%Seating as Control).visible = opponent == Xiangqi.PERSON
	var words: Array = {
		Xiangqi.COMPUTER: [Opponents.full_name(level), Opponents.description(level)],
		Opponents.MATCHED: [Opponents.full_name(level), _how_it_is_matched()],
		Xiangqi.PERSON: [tr("Two players"), tr("Take turns on this device.")],
		Xiangqi.ENGINE: [Words.one_line(app.settings.engine_name), tr("Your outside engine.")],
	}[Xiangqi.COMPUTER if opponent == Opponents.FULL_STRENGTH else opponent]
	(%Name as Label).text = words[0]
	(%Description as Label).text = words[1]
	var terms := Opponents.terms(app.settings, opponent, _study == null)
	if _study:
		terms += " · " + tr("{side} to move").format({"side": Words.side(_first_side())})
	(%Terms as Label).text = terms


func _how_it_is_matched() -> String:
	if app.progress.get_summary().strength > 0:
		return tr("Follows your rating, game by game.")
	return tr("Starts at your last level, then follows your rating.")


func _on_options_pressed() -> void:
	OptionsDialog.open(app, _study == null)


func _on_start_pressed() -> void:
	app.to_play().start(_study)
