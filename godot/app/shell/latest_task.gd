class_name LatestTask
extends RefCounted
## Holds the task for a question whose new answer makes the earlier ones useless.

var _task: XiangqiTask


## Returns the signal to await. Whoever awaits the task before it gets null.
func replace(task: XiangqiTask) -> Signal:
	abandon()
	_task = task
	return task.finished


func abandon() -> void:
	if _task:
		_task.abandon()
	_task = null
