class_name SharedPuzzle
extends ListedPuzzles
## A puzzle that came in a link.


func _init(owner_app: App, puzzle: XiangqiPuzzle) -> void:
	super(owner_app, [puzzle], false)


func title() -> String:
	return heading()


func heading() -> String:
	return tr("A puzzle for you")
