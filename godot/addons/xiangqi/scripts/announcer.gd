extends Label
## A live region that tells screen readers what happens on the board.

@export var board: GameMain

## The name that the add-on gave the board. One that the project gives stays.
var _own_name := "Xiangqi board"


func _ready() -> void:
	board.changed.connect(_announce)


func _notification(what: int) -> void:
	if what != NOTIFICATION_TRANSLATION_CHANGED or not is_inside_tree():
		return
	if board.accessibility_name == _own_name:
		_own_name = board.call(&"_translate", "Xiangqi board")
		board.accessibility_name = _own_name


func _announce() -> void:
	var cursor := board.get_cursor_square()
	board.accessibility_description = board.describe_square(cursor) if cursor else ""
	text = board.get_refusal().get(
		"text", board.describe_last_move() + " " + board.get_status_text()
	)
