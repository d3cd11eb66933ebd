class_name Words
extends Object
## Names and phrases that several screens use, in the player's language.

const LEVEL_PREFIX := "Computer, level "
## What the first release saved for the player, in each of its languages.
const OLD_NAMES := {"You": "Player", "你": "Player", "红方": "Red", "紅方": "Red", "黑方": "Black"}


static func translate(english: String, values := {}) -> String:
	return String(TranslationServer.translate(english)).format(values)


static func count(one: String, many: String, number: int) -> String:
	return String(TranslationServer.translate_plural(one, many, number)).format({"count": number})


static func opening(about: Dictionary) -> String:
	return "{code} {name}".format(about) if about else ""


static func side(which: String) -> String:
	return translate("Red") if which == Xiangqi.RED else translate("Black")


static func other(which: String) -> String:
	return Xiangqi.BLACK if which == Xiangqi.RED else Xiangqi.RED


static func general(which: String) -> String:
	return "K" if which == Xiangqi.RED else "k"


## Saved games name their players in English. Any other name stays as it is.
static func player(saved: String) -> String:
	var level := saved.trim_prefix(LEVEL_PREFIX)
	if level != saved and level.is_valid_int() and int(level) in range(1, Opponents.COUNT + 1):
		return Opponents.full_name(int(level))
	var own := {"Player": translate("You"), "Red": side(Xiangqi.RED), "Black": side(Xiangqi.BLACK)}
	own["Computer, full strength"] = Opponents.full_name(Opponents.FULL)
	return own.get(OLD_NAMES.get(saved, saved), one_line(saved))


static func players(red: String, black: String) -> String:
	return "%s – %s" % [player(red), player(black)]


static func study_title(study: XiangqiStudy) -> String:
	var tags := study.get_tags()
	if tags.get("Red") or tags.get("Black"):
		return players(tags.get("Red", ""), tags.get("Black", ""))
	return one_line(tags.Title if tags.get("Title") else tags.get("Event", ""))


## A game's event, date and result.
static func occasion(study: XiangqiStudy) -> String:
	var tags := study.get_tags()
	var parts := [tags.get("Event", ""), tags.get("Date", ""), result(tags.get("Result", ""))]
	var is_told := func(part: String) -> bool: return part != "" and not part.begins_with("?")
	return one_line(" · ".join(parts.filter(is_told)))


static func one_line(text: String) -> String:
	return " ".join(text.left(200).replace_chars("\r\n\t\v\f\u2028\u2029", 32).split(" ", false))


## For a PGN result.
static func result(tag: String) -> String:
	return {"1-0": translate("1–0"), "0-1": translate("0–1"), "1/2-1/2": translate("½–½")}.get(
		tag, ""
	)


## What a puzzle asks for, once the solver has made [param moves_made] moves.
static func task(info: XiangqiPuzzleInfo, moves_made := 0) -> String:
	var facts := {"side": side(info.side), "moves": maxi(info.moves - moves_made, 0)}
	var tasks := {
		Xiangqi.GOAL_MATE: translate("{side} to play and mate in {moves}", facts),
		Xiangqi.GOAL_GAIN:
		(
			translate("Red to play and win a piece")
			if info.side == Xiangqi.RED
			else translate("Black to play and win a piece")
		),
		Xiangqi.GOAL_DEFEND: translate("{side} to play and stop the mate", facts),
		Xiangqi.GOAL_IMPROVE: translate("Find a better move for {side}", facts),
		Xiangqi.GOAL_WIN:
		(
			translate("Red to play and win")
			if info.side == Xiangqi.RED
			else translate("Black to play and win")
		),
		Xiangqi.GOAL_OUTPLAY: translate("{side} to play: win, or hold the draw", facts),
	}
	return tasks[info.goal]


## A puzzle's difficulty or a lesson's reward, if there is one.
static func stars(grade: int, most := 5) -> String:
	return "★".repeat(grade) + "☆".repeat(most - grade) if grade else ""


static func streak(days: int) -> String:
	return count("Streak: {count} day", "Streak: {count} days", days)


static func share(done: int, total: int) -> String:
	return translate("{number} of {count}", {"number": done, "count": total})


static func saved_as(path: String) -> String:
	if Files.is_uri(path):
		return translate("Saved.")
	return translate("Saved as {name}.", {"name": path.get_file()})


## Empty for the standard ones, which go without saying.
static func rules(rule_set: String) -> String:
	var names := {
		Xiangqi.RULES_CAPTURE: translate("Take the general"),
		Xiangqi.RULES_CHINESE: translate("Chinese national rules"),
		Xiangqi.RULES_JIEQI: translate("Jieqi"),
	}
	return names.get(rule_set, "")
