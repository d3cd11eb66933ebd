extends SceneTree
## Runs every test_* method of the suite that XIANGQI_SUITE names, each in a new instance.


func _initialize():
	OS.low_processor_usage_mode_sleep_usec = 500
	_run.call_deferred()


func _run():
	var suite = load(OS.get_environment("XIANGQI_SUITE"))
	var passed = 0
	var failed = 0
	for method in suite.get_script_method_list() if suite and suite.can_instantiate() else []:
		if (
			method.name.begins_with("test_")
			and OS.get_environment("XIANGQI_TEST") in ["", method.name]
		):
			var test = suite.new()
			root.add_child(test)
			await test.set_up()
			test.checks = 0
			await test.call(method.name)
			if test.checks == 0:
				test.failures.append("nothing was checked")
			print(
				"FAILED " if test.failures else "ok ",
				method.name,
				"\n  ".join([""] + test.failures)
			)
			failed += int(not test.failures.is_empty())
			passed += int(test.failures.is_empty())
			test.free()
			await process_frame
	print("%d passed, %d failed" % [passed, failed])
	quit(int(failed > 0 or passed == 0))
