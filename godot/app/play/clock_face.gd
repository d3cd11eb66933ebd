class_name ClockFace
extends Label
## One side's time.

const LOW_SECONDS := 20.0


static func text_for(seconds: float) -> String:
	if seconds < 10:
		return "0:%04.1f" % (floorf(seconds * 10) / 10)
	return "%d:%02d" % [floori(seconds / 60), int(seconds) % 60]


func show_time(board: GameMain, side: String) -> void:
	var seconds := board.get_time_left(side)
	visible = seconds >= 0
	text = text_for(maxf(seconds, 0))
	var running := &"LowClock" if seconds < LOW_SECONDS else &"RunningClock"
	theme_type_variation = running if board.get_running_clock() == side else &"Clock"
