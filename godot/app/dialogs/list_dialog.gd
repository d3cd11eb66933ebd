class_name ListDialog
extends Dialog
## Choosing one of many rows.

@onready var _list: RowList = %List


## See [member RowList.describe]. [param chosen] gets the row's number.
static func open(
	owner_app: App, heading: String, count: int, describe: Callable, current: int, chosen: Callable
) -> void:
	var dialog: ListDialog = owner_app.dialogs.push("list")
	dialog.title = heading
	dialog.offer(count, describe, current, chosen)


func offer(count: int, describe: Callable, current: int, chosen: Callable) -> void:
	_list.show_rows(count, describe, current)
	_list.activated.connect(_choose.bind(chosen))
	body.custom_minimum_size.y = minf(count * _list.row_height(), 600)


func _choose(row: int, chosen: Callable) -> void:
	close()
	chosen.call(row)
