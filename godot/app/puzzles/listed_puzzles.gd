class_name ListedPuzzles
extends PuzzleSource
## A few puzzles in turn: the mistakes of the game under review, or those that are due again.

var _puzzles: Array[XiangqiPuzzle]
var _is_review := false


func _init(owner_app: App, puzzles: Array[XiangqiPuzzle], is_review: bool) -> void:
	super(owner_app)
	_puzzles = puzzles
	_is_review = is_review


func title() -> String:
	var numbers := {"number": row + 1, "count": count()}
	return tr("Mistake {number} of {count}").format(numbers) if _is_review else super()


func heading() -> String:
	return tr("Retry my mistakes") if _is_review else tr("Try again")


func count() -> int:
	return _puzzles.size()


func describe(index: int) -> Dictionary:
	var numbered := tr("Puzzle {number}").format({"number": index + 1})
	var badge := "✓" if _puzzles[index].exercise.get_state().is_passed else ""
	var task := Words.task(_puzzles[index].get_info())
	return {"title": numbered, "detail": task, "badge": badge, "ink": &"good"}


func go_to(to: int) -> void:
	super(to)
	fetched.emit(_puzzles[row], "")


func background() -> String:
	var played := _puzzles[row].get_played(app.preferences.notation())
	return tr("The move played was {move}.").format({"move": played}) if played else ""


func analyse(board: GameMain) -> void:
	if _is_review:
		app.to_analysis().show_reviewed(board.get_viewed_ply())
	else:
		super(board)
