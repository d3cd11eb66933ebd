extends "tour.gd"
## Checks that nothing on show is clipped, overlapping, off the screen, unnamed or too small.

const SLACK = 1.0
const TOUCH = 43.5
## These hold people's own text or an engine's lines, of any length, and end in an ellipsis.
const MAY_BE_CUT = ["First", "Second", "Third"]


func check_layout(place, room = app.get_global_rect()):
	var controls = front().find_children("*", "Control", true, false)
	controls += app.toast.find_children("*", "Control", true, false)
	var solids = []
	for control in controls.filter(func(it): return it.is_visible_in_tree()):
		var is_target = control is Button or control is LineEdit or control is TextEdit
		is_target = is_target or control is Scroller or control is ReviewGraph
		var is_text = control is Label and control.text != "" and control.name != "Announcer"
		if not (is_target or is_text or control is GameMain):
			continue
		var what = "%s: %s <%s>" % [place, control.name, control.atr(str(control.get("text")))]
		var rect = rect_of(control)
		if is_target:
			_check_target(control, what)
		if is_text or control is Button and control.text and control.name not in MAY_BE_CUT:
			check(_holds_its_text(control), what + " is clipped")
		var seen = _check_inside(control, rect, room, what)
		if seen.grow(-SLACK).has_area() and not app.toast.is_ancestor_of(control):
			solids.append([control, seen.grow(-SLACK), what])
	_check_apart(solids)


func rect_of(control):
	var own = control.get_board_rect() if control is GameMain else Rect2(Vector2.ZERO, control.size)
	return control.get_global_transform() * own


func _check_target(control, what):
	check(minf(control.size.x, control.size.y) >= TOUCH, "%s is only %s" % [what, control.size])
	var has_words = control is Button and control.text
	check(has_words or control.accessibility_name, what + " has no name")


func _holds_its_text(control):
	var font = control.get_theme_font("font")
	var font_size = control.get_theme_font_size("font_size")
	var room = control.size - control.get_theme_stylebox("normal").get_minimum_size()
	var wraps = control is Label and control.autowrap_mode != TextServer.AUTOWRAP_OFF
	if control is FitButton:
		room.x = control.text_room()
	var text = control.atr(control.text)
	var needed = Fit.extent(font, text, font_size, room.x if wraps else -1)
	if control is Label and control.get_visible_line_count() < control.get_line_count():
		return false
	return needed.x <= room.x + SLACK and needed.y <= room.y + SLACK + 2 * text.count("\n")


## Gives the part that is in sight. Only scrolling may hide any.
func _check_inside(control, rect, room, what):
	var above = control.get_parent()
	while above != app:
		if above is ScrollContainer:
			var window = rect_of(above)
			check(
				window.size.y >= TOUCH or window.grow(SLACK).encloses(rect),
				what + " has no room to scroll in"
			)
			check(
				rect.position.x >= window.position.x - SLACK and rect.end.x <= window.end.x + SLACK,
				what + " sticks out"
			)
			check(above is SteadyScroll, what + " is on a page that may never settle")
			rect = rect.intersection(window)
		elif above is Button or above is PanelContainer or above is Speech:
			check(
				not rect.has_area() or rect_of(above).grow(SLACK).encloses(rect),
				what + " spills out"
			)
		above = above.get_parent()
	check(
		not rect.has_area() or room.grow(SLACK).encloses(rect),
		"%s is off the screen at %s" % [what, rect]
	)
	return rect


func _check_apart(solids):
	for index in solids.size():
		for other in solids.slice(index + 1):
			var one = solids[index]
			var is_backdrop = one[0] is RowList and one[0].count == 0
			if (
				one[1].intersects(other[1])
				and not one[0].is_ancestor_of(other[0])
				and not is_backdrop
			):
				check(false, "%s overlaps %s" % [one[2], other[0].name])
