@tool
extends "board_canvas.gd"
## What shows over the stones: destinations, causes of a refusal or a mate, arrows and the cursor.

## Refusals that are about a line from one point to another.
const ALONG_A_LINE: PackedStringArray = ["generals-face", "no-screen"]
const RAYS := 12


func _ready() -> void:
	board.changed.connect(queue_redraw)
	board.focus_entered.connect(queue_redraw)
	board.focus_exited.connect(queue_redraw)


func _paint() -> void:
	if board.show_destinations:
		for square in board.get_destinations():
			if board.get_piece_at(square):
				circle(point(square), 0.48, look.selection_color, 0.08)
			else:
				circle(point(square), 0.13, Color(look.selection_color, 0.85))
	for square in board.get_highlights():
		_paint_highlight(square)
	var arrows := board.get_arrows()
	for index in range(arrows.size() - 1, -1, -1):
		var color := Color(look.arrow_color, 0.45 if index else 0.85)
		arrow(arrows[index].left(2), arrows[index].right(2), color, 0.055 if index else 0.085)
	_paint_refusal(board.get_refusal())
	_paint_warning(board.get_warning())
	if board.explain_mate:
		_paint_mate(board.get_mate())
	_paint_focus()


## A stone's ring has rays, or it would pass for the last move's.
func _paint_highlight(square: String) -> void:
	var has_stone := board.get_piece_at(square) != ""
	circle(point(square), 0.48 if has_stone else 0.3, look.arrow_color, 0.07)
	if has_stone:
		for index in RAYS:
			var ray := Vector2.from_angle(TAU * (index + 0.5) / RAYS) * pitch
			line(point(square) + ray * 0.56, point(square) + ray * 0.68, look.arrow_color, 0.06)


func _paint_refusal(refusal: Dictionary) -> void:
	var causes: PackedStringArray = refusal.get("squares", PackedStringArray())
	if causes and refusal.code in ALONG_A_LINE:
		var from := point(causes[0]).move_toward(point(causes[1]), pitch * 0.5)
		var to := point(causes[1]).move_toward(point(causes[0]), pitch * 0.5)
		draw_dashed_line(from, to, look.alert_color, pitch * 0.07, pitch * 0.15)
	for square in causes:
		circle(point(square), 0.48, look.alert_color, 0.08)


## A side may also have to vary where it attacks nothing.
func _paint_warning(warning: Dictionary) -> void:
	if warning and warning.attackers:
		circle(point(warning.target), 0.48, look.alert_color, 0.08)
		for square: String in warning.attackers:
			circle(point(square), 0.48, look.alert_color, 0.04)
		for attack: String in warning.attacks:
			arrow(attack.left(2), attack.right(2), Color(look.alert_color, 0.7), 0.055)


## Bold arrows give check. Fine lines lead to each step that the general cannot take.
func _paint_mate(mate: Dictionary) -> void:
	if not mate:
		return
	var faint := Color(look.alert_color, 0.7)
	for square: String in mate.covered:
		for attacker: String in mate.covered[square]:
			if attacker not in mate.checkers:
				circle(point(attacker), 0.47, faint, 0.045)
				_dots(attacker, square, faint)
	for square: String in mate.pinned:
		for holder: String in mate.pinned[square]:
			circle(point(holder), 0.47, faint, 0.045)
			if holder not in mate.screens:
				_dots(holder, square, faint)
	for square: String in mate.checkers:
		circle(point(square), 0.48, look.alert_color, 0.08)
		_check_arrow(square, mate)
	for square: String in mate.covered:
		# A stone there is the winner's, and a cross would read as its mistake.
		if not board.get_piece_at(square):
			_cross(point(square))


## A cannon's arrow breaks off at its screen, which stays readable.
func _check_arrow(checker: String, mate: Dictionary) -> void:
	var color := Color(look.alert_color, 0.85)
	var from := checker
	for screen: String in mate.screens:
		var gap := point(checker).direction_to(point(screen)) * pitch * 0.48
		if gap.normalized().is_equal_approx(point(screen).direction_to(point(mate.general))):
			line(point(checker) + gap, point(screen) - gap, color, 0.13)
			from = screen
	arrow(from, mate.general, color, 0.065, Vector2(0.48, 0.36))


## A dotted line that passes under the stones in its way.
func _dots(from: String, to: String, color: Color) -> void:
	var count := roundi(point(from).distance_to(point(to)) / pitch * 6)
	for index in count:
		var at := point(from).lerp(point(to), float(index) / count)
		var square := board.get_square_at(at)
		if not board.get_piece_at(square) or at.distance_to(point(square)) > pitch * 0.49:
			circle(at, 0.04, color)


func _cross(at: Vector2) -> void:
	circle(at, 0.225, Color.WHITE)
	circle(at, 0.195, look.alert_color)
	for arm: Vector2 in [Vector2(1, 1), Vector2(1, -1)]:
		line(at - arm * pitch * 0.085, at + arm * pitch * 0.085, Color.WHITE, 0.045)


func _paint_focus() -> void:
	var cursor := board.get_cursor_square()
	if cursor and board.has_focus():
		var cell := Rect2(point(cursor), Vector2.ZERO).grow(pitch * 0.5)
		draw_rect(cell, Color.WHITE, false, pitch * 0.09)
		draw_rect(cell, look.arrow_color, false, pitch * 0.05)
	elif board.has_focus(true):
		draw_rect(board.get_board_rect().grow(-2), look.arrow_color, false, 3)
