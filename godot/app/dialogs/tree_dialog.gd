class_name TreeDialog
extends Dialog
## All of a study's moves. Choosing one puts the study's cursor there.

signal moved

@onready var _tree: TreeList = %Tree


static func open(owner_app: App, study: XiangqiStudy, on_moved: Callable) -> void:
	var dialog: TreeDialog = owner_app.dialogs.push("tree")
	dialog.show_study(study)
	dialog.moved.connect(on_moved)


func show_study(study: XiangqiStudy) -> void:
	_tree.study = study
	_tree.notation = app.preferences.notation()
	_tree.lay_out()


func _on_chosen(node: int) -> void:
	_tree.study.go_to_node(node)
	close()
	moved.emit()
