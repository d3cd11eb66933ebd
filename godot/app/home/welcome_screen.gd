class_name WelcomeScreen
extends Screen
## The first launch: one question, and the choice of pieces.

const KNOWS_RULES_LEVEL := 3
const CLUB_LEVEL := 7

@onready var _pieces: Choice = %Pieces


func _ready() -> void:
	var language := app.preferences.language()
	_pieces.offer(["pictures", Languages.characters(language)], _pieces.labels)
	_pieces.value = Languages.pieces(language)
	_arrange()


func refresh() -> void:
	Swatch.decorate(_pieces, Swatch.sample)
	var look := Swatch.chosen_look(_pieces)
	for tile: Tile in [%Newcomer, %Player, %Club]:
		tile.emblem.show_stone(look, "PNK"[tile.get_index()])


func enter() -> void:
	Keys.focus(%Newcomer)


## A link or a file that leads away from here counts as Skip, and gets the pieces on offer.
func leave() -> void:
	if not app.settings.welcomed:
		_finish()


func _arrange() -> void:
	if is_node_ready():
		var is_low := size.y < 520
		(%Halves as BoxContainer).vertical = not is_low
		(%Logo as Control).visible = size.y >= 740
		(%Page as Page).widest = 860.0 if is_low else 460.0


func _on_pieces_chosen(_value: Variant) -> void:
	refresh()


func _finish() -> void:
	app.settings.pieces = _pieces.value
	app.settings.face_to_face = app.settings.face_to_face or Device.is_handheld()
	app.settings.welcomed = true


func _learn() -> void:
	_finish()
	app.settings.coach = true
	app.to_lesson().open(0)


func _play(is_club_player: bool) -> void:
	_finish()
	app.progress.place_at("tactics" if is_club_player else "basics")
	app.settings.opponent = Xiangqi.COMPUTER
	app.settings.level = CLUB_LEVEL if is_club_player else KNOWS_RULES_LEVEL
	app.to_play().start()


func _restore() -> void:
	app.records.choose_backup()


func _skip() -> void:
	_finish()
	app.to_home()
