extends Node
## Loaded into an exported game, plays Red at random until the game on its board ends.

var _random := RandomNumberGenerator.new()


func _ready() -> void:
	_random.seed = 1
	print("processor ", Engine.get_architecture_name())


func _process(_delta: float) -> void:
	for board: GameMain in get_tree().root.find_children("*", "GameMain", true, false):
		var moves := board.get_legal_moves()
		if board.is_visible_in_tree() and board.get_moves().size() % 2 == 0 and moves:
			board.play_move(moves[_random.randi() % moves.size()])
