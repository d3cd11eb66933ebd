extends Label
## A live region that tells screen readers what happens on the board.

@export var board: GameMain


func _ready() -> void:
	board.changed.connect(_announce)


func _announce() -> void:
	var cursor := board.get_cursor_square()
	board.accessibility_description = board.describe_square(cursor) if cursor else ""
	text = board.get_refusal().get(
		"text", board.describe_last_move() + " " + board.get_status_text()
	)
