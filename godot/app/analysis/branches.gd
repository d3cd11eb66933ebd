class_name Branches
extends HFlowContainer
## The recorded moves from a position, shown where there is more than one.

signal chosen(iccs: String)

var _moves: Array[XiangqiMove] = []


## The buttons are reused, so that a keyboard player's focus survives a step.
func offer(moves: Array[XiangqiMove]) -> void:
	_moves = moves
	visible = moves.size() > 1
	while get_child_count() < moves.size():
		var button := Button.new()
		button.custom_minimum_size = Vector2.ONE * FitButton.TOUCH_SIZE
		button.mouse_filter = Control.MOUSE_FILTER_PASS
		button.pressed.connect(_choose.bind(get_child_count()))
		add_child(button)
	for index in get_child_count():
		var button: Button = get_child(index)
		button.visible = index < moves.size()
		if button.visible:
			button.text = moves[index].name
			button.theme_type_variation = &"" if index else &"SecondaryButton"


func _choose(index: int) -> void:
	chosen.emit(_moves[index].iccs)
