extends Dialog
## The choices for a new game. Each is remembered as it is made.

## The position to play from; empty for the usual start.
var fen := "":
	set(value):
		fen = value
		_show_relevant()


func _ready() -> void:
	var has_engine: bool = app.preferences.value("engine_path") != ""
	if not has_engine and app.preferences.value("opponent") == "engine":
		app.preferences.change("opponent", "computer")
	_bind_choices()
	(%Opponent as Choice).offer("engine", has_engine)
	app.preferences.saved.connect(_show_relevant)
	_show_relevant()


func _show_relevant() -> void:
	var opponent: String = app.preferences.value("opponent")
	var relevant := {
		%Level: opponent == "computer",
		%Side: opponent != "person",
		%Handicap: opponent != "person" and not fen,
		%Giver: opponent != "person" and not fen and app.preferences.value("handicap") != "none",
		%Rules: opponent == "person",
		%Seating: opponent == "person",
		%Increment: app.preferences.value("clock_minutes") > 0,
	}
	for choice: Control in relevant:
		choice.visible = relevant[choice]


func _on_start_pressed() -> void:
	app.go("play", {"start": true, "fen": fen})
