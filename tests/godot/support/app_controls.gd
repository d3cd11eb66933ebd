extends "suite.gd"
## Finds and taps what the app has on the screen.

var app
var board:
	get:
		return node("Board")


## A node of the top dialog or, without one, of the screen.
func node(unique_name):
	var scene = app.dialogs.top() if app.dialogs.is_open() else app.screen
	return (
		scene.get_node("%" + unique_name)
		if scene.has_node("%" + unique_name)
		else scene.find_child(unique_name)
	)


## Taps a row of a [RowList].
func tap_row(row, list = node("List"), across = 0.5):
	await frames()
	tap_at(
		in_window(
			list, Vector2(list.size.x * across, (row + 0.5) * list.row_height() - list.offset)
		)
	)
	await records_settle()


## What the card beside the board says.
func said(within = app.screen):
	var speech = within.get_node("%Speech")
	return (speech.headline + " " + speech.detail).strip_edges()


## What can be used now: the top dialog, or else the screen with what surrounds it.
func front():
	if app.dialogs.is_open():
		return app.dialogs.get_children().filter(func(it): return it.visible).back()
	return app.get_node("%Frame")


func buttons():
	var all = front().find_children("*", "Button", true, false)
	all += app.toast.find_children("*", "Button", true, false)
	return all.filter(func(it): return it.is_visible_in_tree())


## Taps the buttons with these English labels, one after another, scrolling to them if need be.
func choose(labels, within = ""):
	for label in labels.split(" > "):
		await frames(3)
		var found = buttons().filter(
			func(it):
				var is_named = [it.text, it.accessibility_name].any(
					func(text): return text in [label, tr(label)]
				)
				return is_named and (not within or node(within).is_ancestor_of(it))
		)
		check(not found.is_empty(), "no button " + label)
		if found:
			await tap_control(found[0])
			await short_tasks_end()
	await frames(3)


## A tap may lead on only once a file has been read. Long work tells of its progress.
func short_tasks_end():
	var is_short = func(task): return task.get_progress() == 0
	await until(func(): return not _running_tasks().any(is_short))


func tap_control(control, at = Vector2(0.5, 0.5)):
	var above = control.get_parent()
	while above and not above is ScrollContainer:
		above = above.get_parent()
	if above:
		above.ensure_control_visible(control)
		await frames()
	tap_at(in_window(control, control.size * at))
	await frames()


func records_settle():
	for _round in 2:
		await tasks_end()
		await frames()
