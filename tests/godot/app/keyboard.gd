extends "../support/tour.gd"
## A phone's keyboard, of which the app learns only the height.

var keyboard_pixels = 0
var fields_seen = {}


func hold_phone(pixels, keyboard):
	await resize(pixels)
	keyboard_pixels = keyboard
	app.get_node("ScreenKeyboard").measure = func(): return keyboard_pixels


func keyboard_top():
	return get_window().size.y - keyboard_pixels


## Whether this stretch of a control's height is on the screen, unclipped and above the keyboard.
func check_in_sight(control, from, to, what):
	var top = in_window(control, Vector2(0, from)).y
	var bottom = in_window(control, Vector2(0, to)).y
	check(top >= 0 and bottom <= keyboard_top() + 1, "%s is at %d to %d" % [what, top, bottom])
	var above = control.get_parent()
	while above is Control:
		if above.clip_contents:
			var is_inside = top >= in_window(above, Vector2.ZERO).y - 1
			is_inside = is_inside and bottom <= in_window(above, above.size).y + 1
			check(is_inside, "%s at %d to %d is clipped by %s" % [what, top, bottom, above.name])
		above = above.get_parent()


func check_caret(editor):
	var line_end = editor.get_caret_draw_pos().y
	check_in_sight(editor, maxf(line_end - editor.get_line_height(), 0), line_end, "the caret")


func type_in_every_field(stop_name):
	await frames(3)
	for field in front().find_children("*", "Control", true, false):
		if (field is LineEdit or field is TextEdit) and field.is_visible_in_tree():
			fields_seen[stop_name] = true
			field.grab_focus()
			await frames(5)
			if field is TextEdit:
				check_caret(field)
			else:
				check_in_sight(field, 0, field.size.y, "%s in %s" % [field.name, stop_name])
			field.release_focus()
	await frames(3)
	equal(get_viewport().canvas_transform, Transform2D.IDENTITY)


func check_tour():
	await tour(type_in_every_field)
	for stop_name in ["options", "files", "tags", "comment", "library", "filter", "lobby"]:
		check(fields_seen.has(stop_name), "no field in " + stop_name)


func open_comment():
	app.to_analysis().open(XiangqiStudy.from_fen(START))
	await frames()
	press("C")
	await frames(6)


func test_no_field_is_covered_on_an_upright_phone():
	await hold_phone(Vector2i(1080, 1920), 900)
	await check_tour()


func test_no_field_is_covered_on_a_phone_on_its_side():
	await hold_phone(Vector2i(640, 360), 270)
	await check_tour()


func test_the_caret_stays_in_sight_through_a_long_comment():
	await hold_phone(Vector2i(640, 360), 240)
	await open_comment()
	for _line in 12:
		type_text("Next")
		press("Enter")
		await frames(4)
		check_caret(node("Text"))
	for _line in 12:
		press("Up")
		await frames(4)
		check_caret(node("Text"))


func test_done_is_above_the_keyboard_and_stays_under_a_slow_finger():
	await hold_phone(Vector2i(360, 640), 300)
	await open_comment()
	var done = node("Done")
	check_in_sight(done, 0, done.size.y, "Done")
	var at = in_window(done, done.size / 2)
	touch(at, true)
	keyboard_pixels = 0
	await frames(6)
	equal(in_window(done, done.size / 2), at)
	touch(at, false)
	await frames(3)
	check(not app.dialogs.is_open())
	check(not app.get_node("ScreenKeyboard").is_processing())


func test_a_sheet_goes_back_down_when_the_keyboard_is_put_away():
	await hold_phone(Vector2i(360, 640), 300)
	await open_comment()
	var card = front().get_node("%Card")
	equal(card.get_rect().end.y, 340.0)
	keyboard_pixels = 0
	await frames(3)
	equal(card.get_rect().end.y, 640.0)
