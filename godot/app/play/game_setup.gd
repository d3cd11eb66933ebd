class_name GameSetup
extends Object
## Sets a board up for a new game.


## From the player's last choices. [param fen] is empty for the usual start.
static func from_choices(board: GameMain, preferences: Preferences, fen: String) -> void:
	var opponent: String = preferences.value("opponent")
	var own: String = "red" if opponent == "person" else preferences.value("side")
	if own == "random":
		own = ["red", "black"].pick_random()
	if not fen and opponent != "person":
		var giver := own if preferences.value("handicap_giver") == "me" else other(own)
		fen = GameMain.get_handicap_fen(preferences.value("handicap"), giver)
	board.start_fen = ""
	board.rule_set = preferences.value("rule_set") if opponent == "person" else "standard"
	board.level = preferences.value("level")
	board.clock_base = preferences.value("clock_minutes") * 60
	board.clock_increment = preferences.value("clock_increment")
	board.set(own + "_player", "person")
	board.set(other(own) + "_player", opponent)
	board.start_fen = fen
	preferences.change("flipped", own == "black")


## The same game again. Against an engine from the usual start, the sides change.
static func rematch(board: GameMain, preferences: Preferences) -> void:
	var is_even := board.start_fen in ["", GameMain.get_handicap_fen("none", "red")]
	if is_even and board.red_player != board.black_player:
		var red := board.red_player
		board.red_player = board.black_player
		board.black_player = red
		preferences.change("flipped", board.black_player == "person")
	board.new_game()


static func other(side: String) -> String:
	return "black" if side == "red" else "red"
