class_name AnalysisPanes
extends Node
## Arranges the analysis board's panes: all in sight at a desk, and otherwise one at a time.

## The panes have gone to a desk's places, or come back from them.
signal moved

enum Pane { NOTES, ENGINE, REVIEW, EXPLORER }

## With less height than this, the panel shows one pane at a time.
const ROOMY_PANEL := 440.0
## With less than this, the review has the whole panel.
const LOW_PANEL := 200.0
## With less than this, the review's graph stands beside its words, to keep its buttons in sight.
const LOW_REVIEW := 300.0
## At a desk, the height under the moves for the opening and the buttons about them.
const DESK_NOTES := 96.0

var chosen := Pane.NOTES

@onready var _layout: BoardLayout = %Layout
@onready var _moves: MoveList = %Moves
@onready var _outline: TreeList = %Outline
@onready var _notes: ScrollContainer = %NotesPane
@onready var _findings: ScrollContainer = %Findings
@onready var _engine: EnginePane = %EnginePane
@onready var _review: ReviewPane = %ReviewPane
@onready var _explorer: ExplorerPane = %ExplorerPane


static func engine_or_notes(shows_engine: bool) -> Pane:
	return Pane.ENGINE if shows_engine else Pane.NOTES


func is_roomy() -> bool:
	return _layout.panel_height() >= ROOMY_PANEL


func is_desk() -> bool:
	return _layout.is_desk()


## At a desk the engine is not chosen but switched, and [param is_engine_on] says which way.
func arrange(is_jieqi: bool, is_engine_on: bool) -> void:
	if _outline.visible != is_desk():
		_move_panes()
	for tab: Button in [%Review, %Explorer]:
		tab.visible = not is_desk() and not is_jieqi
	(%Unseen as Control).visible = is_jieqi
	(%ExplorerOff as Control).visible = is_jieqi
	if is_desk():
		_show_desk(is_jieqi, is_engine_on)
	else:
		_show_one_pane()
	_place_rulings()
	if not is_desk():
		_share_height()


func _move_panes() -> void:
	_outline.visible = is_desk()
	_engine.has_two_rows = is_desk()
	if _review.is_guiding():
		chosen = Pane.REVIEW
	var places := {_engine: %EnginePlace, _review: %ReviewPlace, _explorer: %ExplorerPlace}
	for pane: Control in places:
		pane.reparent(places[pane] if is_desk() else %Either, false)
	(%Unseen as UnseenPieces).reparent(%ReviewPlace if is_desk() else %Words, false)
	(%Unseen as UnseenPieces).is_stacked = is_desk()
	moved.emit()


func _show_desk(is_jieqi: bool, is_engine_on: bool) -> void:
	for control: Control in [_moves, %Notes, _findings, %Rule]:
		control.hide()
	for control: Control in [_review, _explorer]:
		control.visible = not is_jieqi
	_review.is_low = false
	_engine.visible = is_engine_on
	(%EngineOff as Control).visible = not is_engine_on
	(%Engine as Button).set_pressed_no_signal(is_engine_on)
	_notes.show()
	_notes.size_flags_vertical = Control.SIZE_FILL
	_notes.custom_minimum_size.y = DESK_NOTES


## With room, the notes are always there.
func _show_one_pane() -> void:
	var height := _layout.panel_height()
	for tab: Button in [%Notes, %Engine, %Review, %Explorer]:
		tab.set_pressed_no_signal(tab.get_index() == chosen)
	(%Notes as Button).visible = not is_roomy()
	_notes.visible = is_roomy() and not _review.is_guiding() or chosen == Pane.NOTES
	_findings.visible = chosen != Pane.NOTES
	(%Rule as Control).visible = is_roomy() and chosen != Pane.NOTES
	_engine.visible = chosen == Pane.ENGINE
	_review.visible = chosen == Pane.REVIEW
	_review.is_low = height < LOW_REVIEW
	_explorer.visible = chosen == Pane.EXPLORER
	_moves.visible = height >= LOW_PANEL or chosen < Pane.REVIEW and not (%Sketch as Sketch).pen


## With room, the panes take the height that they need from the move list.
func _share_height() -> void:
	_moves.size_flags_vertical = Control.SIZE_EXPAND_FILL if is_roomy() else Control.SIZE_FILL
	var room := _layout.panel_height() - _moves.custom_minimum_size.y - 30
	room -= 48.0 if (%StopDrawing as Control).visible else 0.0
	for pane: ScrollContainer in [_findings, _notes]:
		var needed := (pane.get_child(0) as Control).get_combined_minimum_size().y
		# So that its buttons stay put from one position to the next.
		needed = room if pane == _findings and _explorer.visible else needed
		pane.size_flags_vertical = Control.SIZE_FILL if is_roomy() else Control.SIZE_EXPAND_FILL
		pane.custom_minimum_size.y = (
			minf(needed, room * (0.6 if pane == _findings else 1.0)) if is_roomy() else 0.0
		)
		room -= pane.custom_minimum_size.y if pane.visible else 0.0


## At the top of a pane that is in sight, so that they scroll with it.
func _place_rulings() -> void:
	var rulings: Label = %Rulings
	var holder: Control = %Words if _notes.visible else %Either
	# The desk's notes are too low for both verdicts.
	if is_desk():
		holder = %ReviewPlace
	if rulings.get_parent() != holder:
		rulings.reparent(holder, false)
		holder.move_child(rulings, 0)
