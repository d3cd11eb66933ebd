class_name PuzzleSource
extends RefCounted
## Where the puzzles screen gets its puzzles, and the list that it shows beside them.

## Null if there is none, and [param why] then says so.
@warning_ignore("unused_signal")
signal fetched(puzzle: XiangqiPuzzle, why: String)

var app: App
## The present row of the list.
var row := 0


func _init(owner_app: App) -> void:
	app = owner_app


func title() -> String:
	return tr("Puzzle {number} of {count}").format({"number": row + 1, "count": count()})


func heading() -> String:
	return tr("Puzzles")


func count() -> int:
	return 0


## See [member RowList.describe].
func describe(_row: int) -> Dictionary:
	return {}


## Ends in [signal fetched].
func go_to(to: int) -> void:
	row = to


func has_next() -> bool:
	return row + 1 < count()


func go_on() -> void:
	go_to(row + 1)


## What to say under the task.
func background() -> String:
	return ""


func analyse(board: GameMain) -> void:
	var study := XiangqiStudy.from_board(board)
	study.go_to(board.get_viewed_ply())
	app.to_analysis().open(study, board.flipped)
