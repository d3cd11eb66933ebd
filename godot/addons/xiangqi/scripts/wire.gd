extends Node
## Carries a [XiangqiSession]'s packets over ENet, or over any other [MultiplayerPeer].

## Long enough for a last word to arrive.
const LINGER_MSEC := 800
const MOST_CONNECTIONS := 12
const MOST_PACKETS_A_FRAME := 256
## Each answer takes a key exchange.
const MOST_QUERIES_A_FRAME := 8
const RELISTEN_MSEC := 500

## Where a host listens.
var port := 0

var _peer: MultiplayerPeer
var _beacon := PacketPeerUDP.new()
var _connected: Array[int] = []
## Peers that have come or gone, until the session hears of it.
var _news: Array[Dictionary] = []
## When each of these peers is cut off.
var _closing: Dictionary[int, int] = {}
var _lookup := IP.RESOLVER_INVALID_ID
var _end := 0
var _next_listening := 0


func _init(peer: MultiplayerPeer) -> void:
	_use(peer)
	if peer and peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED:
		if peer.get_unique_id() != MultiplayerPeer.TARGET_PEER_SERVER:
			_note(MultiplayerPeer.TARGET_PEER_SERVER, true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_beacon.close()
		_forget_lookup()
		if _peer:
			_peer.close()


func _process(_delta: float) -> void:
	var now := Time.get_ticks_msec()
	if _is_open():
		_peer.poll()
	elif port and not _end and now >= _next_listening:
		# ENet's server closes itself after one failed send, as when the Wi-Fi drops for a moment.
		_next_listening = now + RELISTEN_MSEC
		listen(port)
	for id: int in _closing.keys():
		if now >= _closing[id]:
			_closing.erase(id)
			if id in _connected:
				_peer.disconnect_peer(id, true)
				_note(id, false)
	if _end and now >= _end:
		queue_free()


## On the first free port, [param preferred] if it can be.
func listen(preferred: int) -> bool:
	var address := XiangqiNearbyGames.bind_address()
	var ports := XiangqiSession.get_ports()
	_beacon.close()
	_use(null)
	for candidate: int in ([preferred] if preferred in ports else []) + Array(ports):
		var server := ENetMultiplayerPeer.new()
		server.set_bind_ip(address)
		var is_free := _beacon.bind(candidate + XiangqiNearbyGames.PORT_STEP, address) == OK
		if is_free and server.create_server(candidate, MOST_CONNECTIONS) == OK:
			port = candidate
			# Some phones hear no broadcast without this.
			_beacon.set_broadcast_enabled(true)
			_use(server)
			return true
		_beacon.close()
	return false


## A name is looked up in the background, and dialled at a later call.
func dial(where: XiangqiAddress) -> void:
	var address := where.host if where else ""
	if address and not address.is_valid_ip_address():
		address = _look_up(address)
	if not address:
		return
	var client := ENetMultiplayerPeer.new()
	var is_dialling := client.create_client(address, where.port) == OK
	_use(client if is_dialling else null)


func deliver(session: XiangqiSession) -> void:
	for event in _news:
		session.set_connected(event.peer, event.is_connected)
	_news.clear()
	for _packet in (
		mini(_peer.get_available_packet_count(), MOST_PACKETS_A_FRAME) if _is_open() else 0
	):
		var sender := _peer.get_packet_peer()
		session.receive(sender, _peer.get_packet())
	for _query in mini(_beacon.get_available_packet_count(), MOST_QUERIES_A_FRAME):
		var advert := session.advertise(_beacon.get_packet(), port)
		if advert:
			_beacon.set_dest_address(_beacon.get_packet_ip(), _beacon.get_packet_port())
			_beacon.put_packet(advert)


func send(outgoing: Array[XiangqiPacket]) -> void:
	for item in outgoing:
		if not item.bytes:
			_closing.get_or_add(item.peer, Time.get_ticks_msec() + LINGER_MSEC)
		elif item.peer in _connected and _is_open():
			_peer.set_target_peer(item.peer)
			_peer.put_packet(item.bytes)


## Frees itself once what was sent has had time to arrive.
func hang_up() -> void:
	_beacon.close()
	_end = Time.get_ticks_msec() + LINGER_MSEC


func _use(peer: MultiplayerPeer) -> void:
	if _peer:
		_peer.peer_connected.disconnect(_note)
		_peer.peer_disconnected.disconnect(_note)
		_peer.close()
	for id: int in _connected.duplicate():
		_note(id, false)
	_closing.clear()
	_peer = peer
	if _peer:
		_peer.transfer_mode = MultiplayerPeer.TRANSFER_MODE_RELIABLE
		_peer.peer_connected.connect(_note.bind(true))
		_peer.peer_disconnected.connect(_note.bind(false))


func _note(id: int, has_come: bool) -> void:
	_connected.erase(id)
	if has_come:
		_connected.append(id)
	_news.append({"peer": id, "is_connected": has_come})


func _is_open() -> bool:
	return _peer and _peer.get_connection_status() != MultiplayerPeer.CONNECTION_DISCONNECTED


func _look_up(host_name: String) -> String:
	if _lookup == IP.RESOLVER_INVALID_ID:
		_lookup = IP.resolve_hostname_queue_item(host_name)
	var status := IP.get_resolve_item_status(_lookup)
	if status == IP.RESOLVER_STATUS_ERROR:
		_forget_lookup()
	return IP.get_resolve_item_address(_lookup) if status == IP.RESOLVER_STATUS_DONE else ""


func _forget_lookup() -> void:
	if _lookup != IP.RESOLVER_INVALID_ID:
		IP.erase_resolve_item(_lookup)
	_lookup = IP.RESOLVER_INVALID_ID
