extends "../support/app_suite.gd"
## Prints where things are, for the tests that click on a real window.


func say(label, at):
	print("%s\t%d\t%d" % [label, at.x, at.y])


func test_places():
	for file in "abcdefghi":
		for rank in "0123456789":
			say(file + rank, point(board, file + rank))
	for _place in 2:
		for button in buttons():
			say(button.text, in_window(button, button.size / 2))
		if not app.dialogs.is_open():
			await choose("New")
