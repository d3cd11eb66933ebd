extends "../support/suite.gd"
## Finding hosts, against one whose answers the test sends by hand from loopback addresses.

var nearby = XiangqiNearbyGames.new()
var beacon = PacketPeerUDP.new()
var port = XiangqiSession.get_ports()[0]
var board = load("res://addons/xiangqi/board.tscn").instantiate()
var session


func set_up():
	assert(XiangqiNearbyGames.bind_address().begins_with("127."))
	add_child(board)
	add_child(nearby)
	session = XiangqiSession.host(board, "Hu")
	equal(beacon.bind(port + XiangqiNearbyGames.PORT_STEP, XiangqiNearbyGames.bind_address()), OK)
	nearby.start()


func next_query():
	await until(func(): return beacon.get_available_packet_count() > 0)
	return beacon.get_packet()


func answer_from(ip, advert):
	var socket = PacketPeerUDP.new()
	socket.bind(0, ip)
	socket.set_dest_address(beacon.get_packet_ip(), beacon.get_packet_port())
	socket.put_packet(advert)


func addresses():
	return nearby.games.map(func(game): return game.address)


func test_a_repeated_id_hides_no_host_and_a_silent_address_is_forgotten():
	var advert = session.advertise(await next_query(), port)
	answer_from("127.0.0.2", advert)
	answer_from("127.0.0.3", advert)
	answer_from("127.0.0.3", advert)
	await until(func(): return nearby.games.size() >= 2)
	equal(addresses(), ["127.0.0.2:%d" % port, "127.0.0.3:%d" % port])
	equal(nearby.games[0].id, nearby.games[1].id)
	for _round in 5:
		answer_from("127.0.0.3", session.advertise(await next_query(), port))
	await frames()
	equal(addresses(), ["127.0.0.3:%d" % port])


func test_one_device_cannot_fill_the_list():
	var query = await next_query()
	for _game in XiangqiNearbyGames.MOST_GAMES:
		answer_from("127.0.0.2", XiangqiSession.host(board, "Fake").advertise(query, port))
	answer_from("127.0.0.3", session.advertise(query, port))
	await until(func(): return "127.0.0.3:%d" % port in addresses())
	equal(nearby.games.size(), 5)


func test_a_host_is_asked_once_a_second_and_not_after_the_search_stops():
	await next_query()
	await seconds(2.5)
	var asked = beacon.get_available_packet_count()
	check(asked in [1, 2, 3], "asked %d times" % asked)
	nearby.stop()
	await seconds(1.2)
	equal(beacon.get_available_packet_count(), asked)


func test_the_search_has_new_sockets_after_the_app_was_in_the_background():
	await next_query()
	var old_port = beacon.get_packet_port()
	nearby.notification(NOTIFICATION_APPLICATION_RESUMED)
	while beacon.get_available_packet_count() > 0:
		beacon.get_packet()
	answer_from("127.0.0.2", session.advertise(await next_query(), port))
	check(beacon.get_packet_port() != old_port)
	await until(func(): return nearby.games.size() == 1)


func test_the_wifi_comes_first_in_a_list_like_godots():
	var interfaces: Array[Dictionary] = [
		{"name": "{1}", "friendly": "Cellular", "addresses": ["10.1.1.1"]},
		{"name": "{2}", "friendly": "vEthernet (WSL)", "addresses": ["192.168.200.1"]},
		{"name": "{3}", "friendly": "Wi-Fi", "addresses": ["fe80:0:0:0:0:0:0:1", "172.16.0.5"]},
		{"name": "{4}", "friendly": "Loopback", "addresses": ["127.0.0.1"]},
		{},
	]
	var ranked = XiangqiHostSearch.rank_addresses(interfaces)
	equal(Array(ranked), ["172.16.0.5", "192.168.200.1", "10.1.1.1"])
	var real = IP.get_local_interfaces()
	real[0].friendly = "wlan0"
	real[0].addresses.append("192.168.0.1")
	equal(XiangqiHostSearch.rank_addresses(real)[0], "192.168.0.1")
