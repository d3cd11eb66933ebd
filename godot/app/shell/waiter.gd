class_name Waiter
extends Node
## Waits for work in the background, and hands each result to whoever asked for it.

## At every frame of the wait, and at its end.
signal progressed

var _pending: Dictionary[XiangqiTask, Callable] = {}


func _init(parent: Node) -> void:
	parent.add_child(self)
	add_to_group(&"waiters")


func _process(_delta: float) -> void:
	for task: XiangqiTask in _pending.keys():
		if task.poll():
			var done := _pending[task]
			_pending.erase(task)
			if done.is_valid():
				done.call(task.get_result())
	set_process(is_busy())
	progressed.emit()


func wait(task: XiangqiTask, done: Callable) -> void:
	_pending[task] = done
	set_process(true)


## For an answer that makes the earlier ones useless.
func replace(task: XiangqiTask, done: Callable) -> void:
	forget()
	wait(task, done)


## The work ends early, and still reports.
func cancel() -> void:
	for task in _pending:
		task.cancel()


## The tasks are kept until they end, because letting go of one waits for it.
func forget() -> void:
	cancel()
	for task in _pending:
		_pending[task] = Callable()


func is_busy() -> bool:
	return not _pending.is_empty()


## From 0 to 1, or -1 with nothing to wait for.
func progress() -> float:
	var task: XiangqiTask = _pending.keys().back() if is_busy() else null
	return task.get_progress() if task else -1.0
