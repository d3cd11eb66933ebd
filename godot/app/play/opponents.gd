class_name Opponents
extends Object
## The computer's levels, each with a name, a face and a line about it.

const COUNT := 12
## Stands for full strength where a level is asked for.
const FULL := COUNT + 1
## What the setting [code]opponent[/code] can be, besides the players of [Xiangqi].
const MATCHED := "matched"
const FULL_STRENGTH := "full"
## Stands for another device where an opponent is asked for.
const NETWORK := "network"
const FACES: PackedStringArray = [
	"rabbit",
	"pig",
	"goat",
	"rooster",
	"dog",
	"rat",
	"ox",
	"monkey",
	"horse",
	"snake",
	"tiger",
	"dragon",
	"qilin",
]


static func on_board(board: GameMain) -> int:
	return FULL if board.full_strength else board.level


static func chosen(app: App) -> int:
	var opponent := app.settings.opponent
	var even: float = app.progress.get_summary().strength if opponent == MATCHED else 0.0
	if even > 0:
		return roundi(even)
	return FULL if opponent == FULL_STRENGTH else app.settings.level


## [param mood] is empty, or one of those of [Reactions].
static func face(level: int, mood := "") -> Texture2D:
	return load("res://app/faces/%s%s.svg" % [FACES[level - 1], "_" + mood if mood else ""])


## For the setting [code]face[/code]: people choose among the same animals.
static func own_face(chosen_face: int) -> Texture2D:
	return face(clampi(chosen_face, 1, COUNT))


static func own_name(level: int) -> String:
	return [
		Words.translate("Rabbit"),
		Words.translate("Pig"),
		Words.translate("Goat"),
		Words.translate("Rooster"),
		Words.translate("Dog"),
		Words.translate("Rat"),
		Words.translate("Ox"),
		Words.translate("Monkey"),
		Words.translate("Steed"),
		Words.translate("Snake"),
		Words.translate("Tiger"),
		Words.translate("Dragon"),
	][level - 1]


static func full_name(level: int) -> String:
	if level == FULL:
		return Words.translate("Qilin, full strength")
	return Words.translate("{name}, level {level}", {"name": own_name(level), "level": level})


static func description(level: int) -> String:
	return [
		Words.translate("Gives pieces away. Made for a first win."),
		Words.translate("Easy-going, and often forgets to defend."),
		Words.translate("Takes what you leave, but makes no plans."),
		Words.translate("Sees simple threats, and misses the rest."),
		Words.translate("Guards its pieces. Set it a trap."),
		Words.translate("Quick to spot a loose piece."),
		Words.translate("Steady. Its mistakes are small ones."),
		Words.translate("Has a trick or two ready."),
		Words.translate("Looks several moves ahead."),
		Words.translate("Waits for one slip, then strikes."),
		Words.translate("Attacks hard and forgives little."),
		Words.translate("The strongest of the twelve."),
		Words.translate("Thinks with all that this device has."),
	][level - 1]


## The name under which games against [param opponent] keep a choice such as the clock. Friends at
## one board, games with another device and games against an engine each have their own.
static func setting(choice: String, opponent: String) -> String:
	if opponent == NETWORK:
		return "network_" + choice
	if choice == "rule_set" and opponent != Xiangqi.PERSON:
		return "computer_rule_set"
	var is_friends := choice in ["handicap", "clock_minutes", "clock_increment"]
	return "friend_" + choice if opponent == Xiangqi.PERSON and is_friends else choice


## The side, handicap and clock of the next game against [param opponent], in one line.
static func terms(settings: XiangqiSettings, opponent: String, from_start := true) -> String:
	var parts := PackedStringArray()
	var value := func(choice: String) -> Variant: return settings.get(setting(choice, opponent))
	if opponent != Xiangqi.PERSON:
		var sides := {
			Xiangqi.RED: Words.translate("You play Red"),
			Xiangqi.BLACK: Words.translate("You play Black"),
			"random": Words.translate("Either side")
		}
		parts.append(sides[value.call("side")])
	var is_jieqi: bool = from_start and value.call("variant") == Xiangqi.RULES_JIEQI
	var rules: String = Xiangqi.RULES_JIEQI if is_jieqi else value.call("rule_set")
	if Words.rules(rules) and (from_start or rules == Xiangqi.RULES_CHINESE):
		parts.append(Words.rules(rules))
	if from_start and not is_jieqi and value.call("handicap") != "none":
		parts.append(Words.translate("Handicap"))
	var minutes := str(value.call("clock_minutes"))
	if minutes == "0":
		parts.append(Words.translate("No clock"))
	else:
		if opponent == Xiangqi.PERSON and settings.clock_minutes_black > 0:
			minutes += " / %d" % settings.clock_minutes_black
		var facts := {"minutes": minutes, "seconds": value.call("clock_increment")}
		parts.append(Words.translate("{minutes} min + {seconds} s", facts))
	return " · ".join(parts)
