class_name OpeningsDialog
extends Dialog
## Choosing an opening, by a part of its name or the start of its code.

## An empty code stands for any opening.
signal chosen(code: String)

var _all := XiangqiDatabase.list_openings()
var _shown: Array[Dictionary] = []

@onready var _list: RowList = %List


static func open(owner_app: App, on_chosen: Callable) -> void:
	(owner_app.dialogs.push("openings") as OpeningsDialog).chosen.connect(on_chosen)


func _ready() -> void:
	_search("")


func _search(text: String) -> void:
	var words := text.split(" ", false)
	_shown.assign(_all.filter(_has_words.bind(words)))
	var group := "".join(words).to_upper()
	var in_group := _all.filter(_has_code.bind(group))
	if in_group.size() > 1:
		_shown.assign(in_group)
		_shown.push_front({"code": group, "name": tr("Any opening")})
	_list.show_rows(_shown.size(), _describe, 0)


func _has_code(opening: Dictionary, start: String) -> bool:
	return (opening.code as String).begins_with(start)


func _has_words(opening: Dictionary, words: PackedStringArray) -> bool:
	return Array(words).all(Words.opening(opening).containsn)


func _describe(row: int) -> Dictionary:
	var opening := _shown[row]
	return (
		{"title": opening.code, "detail": opening.name} if opening.code else {"title": opening.name}
	)


func _choose_first(text: String) -> void:
	_search(text)
	if _shown:
		_choose(0)


func _choose(row: int) -> void:
	close()
	chosen.emit(_shown[row].code)
