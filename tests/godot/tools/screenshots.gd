extends "../support/tour.gd"
## Pictures of every screen, at the size and in the language and appearance that are asked for.


func photograph(stop_name):
	if stop_name != "toast":
		app.toast.dismiss()
	await until(func(): return get_tree().get_processed_tweens().is_empty())
	await seconds(1.5 if stop_name in ["analysis", "engine-lines"] else 0.1)
	RenderingServer.force_draw(false)
	var path = "%s-%s.png" % [OS.get_environment("XIANGQI_PICTURES"), stop_name]
	equal(get_viewport().get_texture().get_image().save_png(path), OK)


func test_tour():
	var look = OS.get_environment("XIANGQI_LOOK").split(" ")
	await resize(Vector2i(int(look[0]), int(look[1])))
	app.settings.language = look[2]
	app.settings.appearance = look[3]
	app.settings.text_size = look[4] if look.size() > 4 else "normal"
	await launch()
	await tour(photograph)
