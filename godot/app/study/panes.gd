class_name Panes
extends RefCounted
## Panes that toolbar buttons switch: any number where there is room, otherwise one at a time.

var is_roomy := false:
	set(to):
		is_roomy = to
		_apply()

var _panes: Dictionary[Button, Control]
## The tabs that are on, the latest choice last.
var _chosen: Array[Button] = []


func _init(panes: Dictionary[Button, Control]) -> void:
	_panes = panes


func choose(tabs: Array[Button]) -> void:
	_chosen = tabs
	_apply()


## A lone pane stays, since nothing would take its place.
func toggle(tab: Button) -> void:
	var turns_off := is_roomy and tab in _chosen
	_chosen.erase(tab)
	if not turns_off:
		_chosen.append(tab)
	_apply()


func _apply() -> void:
	for tab in _panes:
		tab.button_pressed = tab in (_chosen if is_roomy else _chosen.slice(-1))
		_panes[tab].visible = tab.button_pressed
