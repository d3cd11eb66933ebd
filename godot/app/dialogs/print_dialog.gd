class_name PrintDialog
extends Dialog
## Asks how to print, and writes the PDF file.

const LATIN := preload("res://app/font/sans.ttf")
const KAI := preload("res://app/font/kai.ttf")

## Given a printer and a path, starts the task that prints.
var _start := Callable()


static func open(owner_app: App, heading: String, is_worksheet: bool, start: Callable) -> void:
	(owner_app.dialogs.push("print") as PrintDialog).suggest(heading, is_worksheet, start)


func _ready() -> void:
	_bind_settings()


func suggest(heading: String, is_worksheet: bool, start: Callable) -> void:
	_start = start
	(%Heading as LineEdit).text = heading
	(%Kind as Choice).value = "worksheet" if is_worksheet else "games"
	(%Letters as Button).button_pressed = app.settings.pieces == "pictures"


func _choose_file() -> void:
	var printer := XiangqiPrinter.new()
	printer.is_worksheet = (%Kind as Choice).value == "worksheet"
	printer.title = (%Heading as LineEdit).text.strip_edges()
	printer.paper = app.settings.paper
	printer.language = app.preferences.language()
	printer.notation = app.preferences.notation()
	printer.has_letters = (%Letters as Button).button_pressed
	printer.latin_font = LATIN.data
	printer.han_font = (Appearance.TYPE.default_font.fallbacks[0] as FontFile).data
	printer.kai_font = KAI.data
	var file := "%s.pdf" % (printer.title.left(40) if printer.title else "xiangqi")
	close()
	app.files.choose_destination(tr("Print"), file, PrintDialog._write.bind(app, printer, _start))


## The dialog has gone by the time that a file is chosen.
static func _write(path: String, owner_app: App, printer: XiangqiPrinter, start: Callable) -> void:
	var missing: Variant = await owner_app.watch(start.call(printer, path)).finished
	if missing:
		var facts := {"letters": missing.left(20)}
		owner_app.toast.warn(Words.translate("Saved, but with ? in place of {letters}.", facts))
	elif missing != null:
		owner_app.toast.say(Words.saved_as(path))
