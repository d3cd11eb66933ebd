class_name ExplorerPane
extends VBoxContainer
## What was played in the board's position: by masters, or in the library under its filter.

const MOST_MOVES := 20

@export var board: GameMain

var app: App:
	set(to):
		app = to
		(%Source as Choice).bind(app.preferences)
		(%Source as Choice).chosen.connect(follow_board.unbind(1))

var _waiter := Waiter.new(self)


func _ready() -> void:
	visibility_changed.connect(follow_board)


func follow_board() -> void:
	if not app or not is_visible_in_tree():
		return
	var is_own: bool = app.preferences.value("explorer") == "library"
	(%Tools as Control).visible = is_own
	(%Searched as Label).visible = false
	if not is_own:
		_waiter.forget()
		_show(XiangqiDatabase.get_master_moves(board.get_fen(), app.preferences.notation()))
		return
	var shelf := Records.of(app).shelf
	if not shelf.changed.is_connected(follow_board):
		shelf.changed.connect(follow_board)
		shelf.refresh()
	(%Searched as Label).text = Words.one_line(Listing.search(shelf))
	(%Searched as Label).visible = (%Searched as Label).text != ""
	var filter := shelf.filter.merged({"fen": board.get_fen()}, true)
	_waiter.replace(shelf.database.explore(filter, app.preferences.notation()), _on_answer)


func _on_answer(answer: Dictionary) -> void:
	_show(answer.get("moves", []), answer.get("error", ""))


## The rows are reused, so that a keyboard player's focus survives a step.
func _show(moves: Array, error := "") -> void:
	while %Rows.get_child_count() < mini(moves.size(), MOST_MOVES):
		var row := ExplorerRow.new()
		row.pressed.connect(_play.bind(row))
		%Rows.add_child(row)
	for row: ExplorerRow in %Rows.get_children():
		row.visible = row.get_index() < moves.size()
		if row.visible:
			row.move = moves[row.get_index()]
	(%Empty as Label).visible = moves.is_empty()
	(%Empty as Label).text = error if error else tr("No game goes on from this position.")


func _play(row: ExplorerRow) -> void:
	board.play_move(row.move.iccs)


func _show_filter() -> void:
	FilterDialog.open(app)


func _show_games() -> void:
	Records.of(app).shelf.narrow({"fen": board.get_fen()})
	app.to_library()
