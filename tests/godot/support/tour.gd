extends "app_suite.gd"
## A walk through every screen and dialog.

const OPENING = (
	"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 "
	+ "d9e8 b2a2 i8g8 g6f6 g7h5 e2e6 c7e6 f6e6"
)
const STUDY = """[Title "中炮过河车对屏风马"]
[Event "开局笔记"]

1. 炮二平五 马８进７ 2. 马二进三 车９平８ 3. 车一平二 马２进３ 4. 兵七进一 卒７进１
5. 车二进六 {红车过河，准备平三压马。黑方可以平炮兑车，也可以左马盘河。}
炮８平９ (5... 马７进６ 6. 马八进七 象３进５) (5... 士４进５) 6. 车二平三 炮９退１
7. 马八进七 士４进５ 8. 炮八平九 炮９平７ *
"""


## Calls [param visit] with a name at each stop.
func tour(visit):
	await visit.call("welcome")
	await choose("New")
	await visit.call("new-game")
	await choose("A friend > 10 > Start")
	tap(OPENING + " b7")
	await visit.call("game")
	await choose("More")
	await visit.call("game-menu")
	await choose(tr("{side} resigns").format({"side": tr("Black")}))
	await visit.call("resign")
	await choose("Resign")
	await visit.call("result")
	await choose("Review")
	await until(func(): return node("ReviewPane").get_node("%Findings").visible)
	await visit.call("review")
	await drop([write_file("opening.pgn", STUDY)])
	await choose(" > ".join(range(9).map(func(_ply): return "Forward")))
	await visit.call("study")
	await choose("More > Players and event")
	await visit.call("tags")
	await choose("Done > Menu")
	await visit.call("menu")
	await choose("Settings")
	await visit.call("settings")
	await choose("Close > Menu > About")
	await visit.call("about")
	await choose("Close")
	for stop in [
		["Library", "library"],
		["Puzzles", "puzzles"],
		["Position editor", "editor"],
		["Learn to play", "lesson"]
	]:
		await choose("Menu > " + stop[0])
		await records_settle()
		await visit.call(stop[1])
	await choose("Lessons")
	await visit.call("lessons")
	await choose("Close")
