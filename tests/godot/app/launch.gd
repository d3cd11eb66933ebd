extends "../support/app_suite.gd"
## What a launch pays for. It is alone in its process, where no screen has been opened before.


func test_a_screen_is_compiled_only_when_it_is_shown():
	var is_compiled = func(path): return ResourceLoader.has_cached("res://app/%s_screen.gd" % path)
	var large = "play/play network/network analysis/analysis editor/editor puzzles/puzzles "
	large = Array((large + "library/library learn/lesson learn/exercise").split(" "))
	app.to_home()
	equal(large.filter(is_compiled), [])
	check(not ResourceLoader.has_cached("res://app/shell/records.gd"), "the library is compiled")
	app.to_play()
	equal(large.filter(is_compiled), ["play/play"])
