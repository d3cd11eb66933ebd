class_name ClockFace
extends Label
## One side's time.

const LOW_SECONDS := 20.0


static func text_for(seconds: float) -> String:
	if seconds < 10:
		return "0:%04.1f" % (floorf(seconds * 10) / 10)
	return "%d:%02d" % [floori(seconds / 60), int(seconds) % 60]


func _ready() -> void:
	add_to_group(Toast.KEPT_CLEAR)
	for change: Signal in [visibility_changed, item_rect_changed]:
		change.connect(get_tree().call_group.bind(Toast.GROUP, &"place"), CONNECT_DEFERRED)


func show_time(board: GameMain, side: String) -> void:
	var seconds := board.get_time_left(side)
	visible = seconds >= 0
	text = text_for(maxf(seconds, 0))
	var running := &"LowClock" if seconds < LOW_SECONDS else &"RunningClock"
	theme_type_variation = running if board.get_running_clock() == side else &"Clock"
