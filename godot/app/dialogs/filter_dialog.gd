class_name FilterDialog
extends Dialog
## Narrows the library. Each choice takes effect as it is made.


static func open(owner_app: App) -> void:
	owner_app.dialogs.push("filter")


func _ready() -> void:
	var filter := Records.of(app).browser.filter
	for line: LineEdit in [%Player, %Event, %Dates, %Material]:
		line.text = filter.get(line.name.to_lower())
	for choice: Choice in [%Side, %Result]:
		choice.value = filter.get(choice.name.to_lower())
	_show_opening()


func _narrow(value: String, criterion: String) -> void:
	var browser := Records.of(app).browser
	browser.filter.set(criterion, value)
	var fault := browser.filter.check()
	if criterion in ["dates", "material"]:
		(%Fault as Label).text = fault
		(%Fault as Label).visible = fault != ""
	if fault:
		browser.filter.set(criterion, "")
	browser.narrow()
	_show_opening()


func _show_opening() -> void:
	var code := Records.of(app).browser.filter.opening
	(%Opening as Button).text = (
		tr("Opening {code}").format({"code": code}) if code else tr("Any opening")
	)


func _choose_opening() -> void:
	OpeningsDialog.open(app, _narrow.bind("opening"))


func _clear() -> void:
	Records.of(app).browser.show_all()
	close()
