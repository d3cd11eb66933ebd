class_name Encodings
extends RefCounted
## Lets the player pick a file's encoding by how its text reads in each.

## As players know them.
const NAMES := {"gb18030": "GBK", "windows-1252": "Windows-1252", "windows-1258": "Windows-1258"}

var _app: App
var _browser: LibraryBrowser
var _on_imported: Callable


## [param on_imported] gets the report on a file that was not in the library before.
func _init(app: App, browser: LibraryBrowser, on_imported: Callable) -> void:
	_app = app
	_browser = browser
	_on_imported = on_imported


## For the file that the game with this id came in.
func choose_for_game(id: String) -> void:
	var source: XiangqiSource = await _browser.follow(_browser.database.find_source(id))
	if source:
		choose(source)


func choose(source: XiangqiSource) -> void:
	var previews: Variant = await _browser.follow(_browser.database.preview(source))
	if previews != null:
		_offer(previews, source)


func _offer(previews: Array[XiangqiPreview], source: XiangqiSource) -> void:
	if previews.is_empty():
		_app.toast.say(tr("This file reads the same in every encoding."))
		return
	var describe := func(row: int) -> Dictionary:
		var encoding := previews[row].encoding
		return {"title": previews[row].text, "detail": NAMES.get(encoding, encoding)}
	var read := func(row: int) -> void: _read_as(source, previews[row].encoding)
	ListDialog.open(_app, tr("Which one reads well?"), previews.size(), describe, -1, read)


func _read_as(source: XiangqiSource, encoding: String) -> void:
	var report: XiangqiReport = await _browser.follow(_browser.database.read_as(source, encoding))
	if report and report.is_changed:
		_app.to_library()
		_browser.rewritten.emit()
		_browser.report(report)
		_app.toast.say(tr("The file has been read again."))
	elif report:
		_on_imported.call(report)
