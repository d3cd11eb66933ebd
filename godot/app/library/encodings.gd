class_name Encodings
extends RefCounted
## Lets the player pick a file's encoding by how its text reads in each.

## As players know them.
const NAMES := {"gb18030": "GBK", "windows-1252": "Windows-1252", "windows-1258": "Windows-1258"}

var _app: App
var _shelf: Shelf
var _on_imported: Callable


## [param on_imported] gets the report on a file that was not in the library before.
func _init(app: App, shelf: Shelf, on_imported: Callable) -> void:
	_app = app
	_shelf = shelf
	_on_imported = on_imported


## For the file that the game with this id came in.
func choose_for_game(id: String) -> void:
	_shelf.work.wait(_shelf.database.find_source(id), _shelf.on_success(choose, "source"))


func choose(source: XiangqiSource) -> void:
	var offer := _offer.bind(source)
	_shelf.work.wait(_shelf.database.preview(source), _shelf.on_success(offer, "previews"))


func _offer(previews: Array[Dictionary], source: XiangqiSource) -> void:
	if previews.is_empty():
		_app.toast.say(tr("This file reads the same in every encoding."))
		return
	var describe := func(row: int) -> Dictionary:
		var encoding: String = previews[row].encoding
		return {"title": previews[row].text, "detail": NAMES.get(encoding, encoding)}
	var read := func(row: int) -> void:
		var task := _shelf.database.read_as(source, previews[row].encoding)
		_shelf.work.wait(task, _shelf.on_success(_on_read))
	ListDialog.open(_app, tr("Which one reads well?"), previews.size(), describe, -1, read)


func _on_read(report: Dictionary) -> void:
	if report.is_changed:
		_app.to_library()
		_shelf.rewritten.emit()
		_shelf.report(report)
		_app.toast.say(tr("The file has been read again."))
	else:
		_on_imported.call(report)
