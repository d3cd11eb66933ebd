class_name Backups
extends RefCounted
## Backing everything up to one file, and merging such a file into what is here.

const EXTENSION := "xqbackup"

var _app: App


func _init(app: App) -> void:
	_app = app


func choose_destination() -> void:
	var file := "xiangqi-%s.%s" % [Time.get_date_string_from_system(), EXTENSION]
	_app.files.choose_destination(tr("Back up"), file, _write)


func choose_source() -> void:
	_app.files.choose_one(tr("Restore a backup"), restore)


func restore(path: String) -> void:
	var restoring := _follow(XiangqiBackup.restore(_app.storage, path), tr("Restore a backup"))
	var restored: XiangqiRestored = await restoring.finished
	Files.forget_picked()
	if not restored:
		return
	# Settings would go on showing its old choices.
	_app.dialogs.close_all()
	for setting in restored.settings:
		_app.settings.changed.emit(setting)
	_app.check_storage_soon()
	if _app.screen is WelcomeScreen:
		_app.to_home()
	_app.screen.refresh()
	Records.of(_app).browser.refresh()
	if restored.problems:
		_app.toast.dismiss()
		_app.dialogs.report(tr("Not everything could be restored"), restored.problems)
	else:
		_app.toast.say(tr("That backup is now part of your games and progress."))


func _write(path: String) -> void:
	if await _follow(XiangqiBackup.write(_app.storage, path), tr("Back up")).finished:
		_app.toast.say(Words.saved_as(path))


func _follow(task: XiangqiTask, heading: String) -> XiangqiTask:
	task.progressed.connect(
		func(share: float) -> void: _app.toast.say("%s: %d%%" % [heading, share * 100])
	)
	task.failed.connect(_app.toast.dismiss.unbind(1))
	return _app.watch(task)
