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

var _visit


## Calls [param visit] with a name at each stop.
func tour(visit):
	_visit = visit
	await _tour_learning()
	await _tour_playing()
	await _tour_studying()
	await _tour_network()
	await _tour_variants()
	await _tour_settings()


func stop(stop_name, labels = ""):
	if labels:
		await choose(labels)
	await _visit.call(stop_name)


func _tour_learning():
	await stop("welcome")
	await stop("lesson", "New to the game")
	await choose("Continue")
	tap("h2e2")
	await stop("lesson-passed")
	await stop("home", "Back")
	await stop("players", "Who is playing?")
	await stop("new-player", "Add a player")
	await stop("empty-library", "Close > Library")
	await stop("learn", "Learn")
	await stop("puzzle", "Puzzles")
	await stop("puzzle-list", "All puzzles")
	await stop("solution", "Close > Solution")
	await choose("Close")
	await solve_puzzle()
	await stop("puzzle-solved")
	await stop("progress", "Back > My progress")
	await choose("Close > Endgames")
	await until(func(): return not app.screen.is_processing())
	await stop("ending")
	await choose("Back > Home")


func _tour_playing():
	app.settings.pieces = "characters"
	await tap_control(node("Opponent"))
	await stop("new-game")
	await choose("Start")
	play_for_both(OPENING + " g8g3")
	tap("e6")
	await stop("game")
	await stop("home-continue", "Back")
	await stop("game-menu", "Continue > More")
	await stop("resign", "Resign")
	await stop("lost", "Resign")
	await choose("Review")
	await until(func(): return app.dialogs.top() is SummaryDialog)
	await stop("summary")
	await choose("Go through the game")
	await stop("key-moment")
	node("ReviewPane").go_to(19)
	await stop("review")
	await stop("line", "Show me")
	await choose("Close")
	await choose("Back > Rematch,\ncolours swapped > New > Start")
	play_for_both(MATE)
	await stop("won")
	await stop("new-friend", "More > New game > A friend")
	await choose("Options > Custom > Unequal clocks > One horse")
	await stop("options")
	await choose("None > Done > Sit face to face > Start")
	tap(MATE.left(-5))
	await stop("face-to-face")
	await choose("More", "FarEnd")
	await stop("turned-menu")
	await choose("Close")
	tap(MATE.right(4))
	await stop("face-to-face-result")
	await choose("More > Sit side by side > Rematch,\ncolours swapped")
	tap("h2e2 h9g7 b2 a5")
	await stop("refusal")
	await choose("Back")


func _tour_studying():
	await stop("study", "Study")
	await stop("sheet", "Score sheet")
	type_text("6255 2887 2285 1958 ")
	await stop("sheet-slip")
	await choose("Delete this move > Delete this move > Delete this move > Delete this move > Back")
	await stop("editor", "Position editor")
	await stop("play-from-here", "Turn > Play")
	await choose("Close > Back")
	write_file("records/opening.pgn", STUDY)
	app.settings.last_folder = OS.get_user_data_dir() + "/records"
	await stop("files", "Open a record")
	await pick_file("opening.pgn")
	for _ply in 9:
		press("PageDown")
	await stop("analysis")
	await stop("engine-lines", "Review > Engine")
	await until(func(): return not node("EnginePane").get_node("%WholeLines").disabled)
	await stop("whole-lines", "Whole lines")
	await stop("explorer", "Close > Explore")
	await stop("variations", "More > Variations")
	await stop("analysis-menu", "Close > More")
	await stop("sharing", "Save or share")
	await stop("print", "Print")
	await stop("links", "Close > More > Save or share > Share a link")
	await stop("link", "The whole game")
	await stop("tags", "Close > More > Edit the game > Players and event")
	await choose("Done > Review")
	press("C")
	await stop("comment")
	await choose("Done > Back > Library")
	await records_settle()
	await stop("library")
	await stop("filter", "Filter")
	await stop("openings", "Any opening")
	await stop("selecting", "Close > Done > More > Select games > All")
	await choose("Done > More > Review these games")
	await stop("reviewing")
	await stop("habits", "What recurs")
	app.dialogs.close_all()
	Records.of(app).reviews.put_away()


func _tour_network():
	app.settings.side = "red"
	await stop("by-link", "Home > Two devices > Far apart? Play by link")
	tap("h2e2")
	await stop("move-to-send")
	await stop("home-with-a-move-to-send", "Back > Home")
	await stop("lobby", "Two devices")
	await stop("hosting", "Host a game")
	var other = other_device()
	other.join(app.screen.link.get_code())
	await until(func(): return app.screen.link.state.is_other)
	await stop("knock")
	await choose("Accept")
	await until(func(): return board.interactive)
	tap("h2e2")
	await until(func(): return other.board.get_last_move() == "h2e2")
	await stop("network")
	other.leave()
	await until(func(): return app.is_free())
	await stop("network-left")
	await choose("Done")
	other.free()


func _tour_variants():
	press("Ctrl+N")
	await stop("new-jieqi", "Jieqi (covered)")
	await choose("A friend > Start")
	tap("b2b9 h7h0 e3e4 c6c5")
	await stop("jieqi")
	await stop("unseen", "More > Covered pieces > Red")
	await choose("Close")
	app.settings.variant = "xiangqi"
	app.to_analysis().open(XiangqiStudy.from_fen("4k4/9/9/7n1/9/9/7R1/9/9/3K5 w"))
	await frames()
	tap("h3e3 e9f9 e3h3 f9e9")
	await stop("repetition")
	app.to_home()
	await frames()


func _tour_settings():
	await stop("settings", "Settings")
	await stop("outside-engine", "Outside engine")
	await stop("about", "Close > About")
	await stop("licence", "Fonts")
	app.dialogs.close_all()
	app.toast.offer(tr("You have an unsaved analysis."), tr("Open"), app.to_analysis)
	await stop("toast")
