class_name XiangqiNearbyGames
extends Node
## Finds the games that [XiangqiNetworkGame] nodes host on the local network. It is silent until
## [method start].

signal changed

## A host answers queries at so many ports above its game's.
const PORT_STEP := 4
const QUERY_MSEC := 700
const FORGET_MSEC := 3000
const MOST_GAMES := 20
const MOST_PACKETS_A_FRAME := 64

## Each has the host's [code]name[/code], the [code]address[/code] to join, the game's
## [code]id[/code], and the clock's [code]base[/code] and [code]increment[/code] in seconds.
var games: Array[Dictionary] = []

var _socket := PacketPeerUDP.new()
var _query := PackedByteArray()
var _next_query := 0
var _heard: Dictionary[String, int] = {}


## The one local address to use, if [code]XIANGQI_ADDRESS[/code] names one; otherwise "*".
static func bind_address() -> String:
	var chosen := OS.get_environment("XIANGQI_ADDRESS")
	return chosen if chosen.is_valid_ip_address() else "*"


## This device's IPv4 addresses, the likeliest to be on the Wi-Fi first.
static func own_addresses() -> Array[String]:
	if bind_address() != "*":
		return [bind_address()]
	var found: Array[String] = []
	for prefix: String in ["192.168.", "10.", "172.", ""]:
		for address in IP.get_local_addresses():
			var is_useless := ":" in address or address.match("127.*") or address.match("169.254.*")
			if address.begins_with(prefix) and not is_useless and address not in found:
				found.append(address)
	return found


func _ready() -> void:
	set_process(_socket.is_bound())


func _process(_delta: float) -> void:
	var now := Time.get_ticks_msec()
	if now >= _next_query:
		_next_query = now + QUERY_MSEC
		_ask()
	var before := games.duplicate()
	for _packet in mini(_socket.get_available_packet_count(), MOST_PACKETS_A_FRAME):
		_note(XiangqiSession.read_advert(_socket.get_packet()), now)
	for game: Dictionary in before:
		if now - _heard[game.id] > FORGET_MSEC:
			_heard.erase(game.id)
			games.erase(game)
	if games != before:
		changed.emit()


## Looks for open games, and for the game with this [param id] though it has begun.
func start(id := "") -> void:
	_query = XiangqiSession.make_query(id)
	if not _socket.is_bound():
		_socket.bind(0, "0.0.0.0" if bind_address() == "*" else bind_address())
		_socket.set_broadcast_enabled(true)
	set_process(_socket.is_bound())


func stop() -> void:
	_socket.close()
	games.clear()
	_heard.clear()
	set_process(false)


func _ask() -> void:
	for target in _targets():
		for port in XiangqiSession.get_ports():
			_socket.set_dest_address(target, port + PORT_STEP)
			_socket.put_packet(_query)


## A phone that is the hotspot sends a general broadcast the wrong way, so each subnet is asked too.
func _targets() -> Array[String]:
	if bind_address().begins_with("127."):
		return [bind_address()]
	var targets: Array[String] = ["255.255.255.255"]
	for address in own_addresses():
		targets.append(address.get_basename() + ".255")
	targets.append("127.0.0.1")
	return targets


func _note(advert: Dictionary, now: int) -> void:
	if not advert:
		return
	if not _heard.has(advert.id):
		if games.size() >= MOST_GAMES:
			return
		advert.address = "%s:%d" % [_socket.get_packet_ip(), advert.port]
		games.append(advert)
	_heard[advert.id] = now
