class_name ScanScreen
extends ScanEntrance
## Waits for a picture to be read. If no board is found in it, the player shows its four corners.

var _picture: XiangqiPicture
## Where the corners were when the editor's position was read; empty for a new picture.
var _earlier_corners := PackedVector2Array()
var _reading := LatestTask.new()

@onready var _corners: Corners = %Corners
@onready var _speech: Speech = %Speech


func leave() -> void:
	_reading.abandon()


func open(reading: XiangqiTask) -> void:
	_picture = null
	_corners.show_picture(null, [])
	var picture: XiangqiPicture = await _wait_for(reading)
	if reading.is_abandoned:
		return
	Files.forget_picked()
	if not picture:
		return
	if picture.boards.is_empty():
		move_corners(picture, [])
		_speech.headline = tr("No Xiangqi board was found")
	elif picture.boards.size() == 1:
		_check(picture, picture.boards[0])
	else:
		_file_all(picture.boards)


func move_corners(picture: XiangqiPicture, corners: PackedVector2Array) -> void:
	_picture = picture
	_earlier_corners = corners
	_corners.show_picture(picture.get_image(), corners)
	_speech.say("", tr("Drag the four rings to the board's corner points."))
	_speech.show_icon("move")
	(%Read as Button).disabled = false


func _wait_for(task: XiangqiTask) -> Variant:
	_speech.say(tr("Reading…"))
	_speech.show_icon("search")
	(%Read as Button).disabled = true
	var result: Variant = await _reading.replace(task)
	if task.error:
		_speech.say("", task.error, Speech.Mood.BAD)
		(%Read as Button).disabled = _picture == null
	return result


func _read() -> void:
	if _corners.points == _earlier_corners:
		app.leave_screen()
		return
	var board: XiangqiScannedBoard = await _wait_for(_picture.read_within(_corners.points))
	if board:
		_check(_picture, board)


## Back from the editor leads to where the picture came from, and not here.
func _check(picture: XiangqiPicture, board: XiangqiScannedBoard) -> void:
	app.leave_screen()
	EditorEntrance.show_in(app).check(picture, board)


func _file_all(boards: Array[XiangqiScannedBoard]) -> void:
	var records := PackedStringArray()
	for index in boards.size():
		var title := tr("Diagram {number}").format({"number": index + 1})
		records.append(Records.position_text(title, boards[index].fen, boards[index].doubtful))
	app.leave_screen()
	Records.of(app).open_record(tr("From pictures"), "\n".join(records))


func _choose_another() -> void:
	choose_file(app)
