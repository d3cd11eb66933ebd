class_name ExplorerPane
extends VBoxContainer
## What was played in the board's position: by masters, or in the library under its filter.

const MOST_MOVES := 20

@export var board: GameMain

var app: App:
	set(to):
		app = to
		(%Source as Choice).bind(app.settings)
		(%Source as Choice).chosen.connect(follow_board.unbind(1))

var _exploring := LatestTask.new()


func _ready() -> void:
	visibility_changed.connect(follow_board)


func follow_board() -> void:
	if not app or not is_visible_in_tree():
		return
	var is_own := app.settings.explorer == "library"
	(%Tools as Control).visible = is_own
	(%Searched as Label).visible = false
	if not is_own:
		_exploring.abandon()
		_show(XiangqiDatabase.get_master_moves(board.get_fen(), app.preferences.notation()))
		return
	var browser := Records.of(app).browser
	if not browser.changed.is_connected(follow_board):
		browser.changed.connect(follow_board)
		browser.refresh()
	(%Searched as Label).text = Words.one_line(Listing.search(browser))
	(%Searched as Label).visible = (%Searched as Label).text != ""
	var filter: XiangqiFilter = browser.filter.duplicate()
	filter.fen = board.get_fen()
	var task := browser.database.explore(filter, app.preferences.notation())
	var moves: Variant = await _exploring.replace(task)
	if not task.is_abandoned:
		_show(moves if moves else [], task.error)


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
	var browser := Records.of(app).browser
	browser.filter.fen = board.get_fen()
	browser.narrow()
	app.to_library()
