class_name XiangqiNearbyGames
extends Node
## Finds the games that [XiangqiNetworkGame] nodes host on the local network. It is silent until
## [method start].

signal changed

## A host answers queries at so many ports above its game's.
const PORT_STEP := 4
const QUERY_MSEC := 1000
const FORGET_MSEC := 3500
const MOST_GAMES := 20

## Each has the host's [code]name[/code], the [code]address[/code] to join, the game's
## [code]id[/code], and the clock's [code]base[/code] and [code]increment[/code] in seconds. Any
## device can claim an id, so one id may be here with several addresses.
var games: Array[Dictionary] = []

var _search: XiangqiHostSearch
var _query := PackedByteArray()
var _next_query := 0
## When each game was last heard of, by [method _key].
var _heard: Dictionary[String, int] = {}


## The one local address to use, if [code]XIANGQI_ADDRESS[/code] names one; otherwise "*".
static func bind_address() -> String:
	var chosen := OS.get_environment("XIANGQI_ADDRESS")
	return chosen if chosen.is_valid_ip_address() else "*"


## This device's IPv4 addresses, the likeliest to be on the Wi-Fi first.
static func own_addresses() -> Array[String]:
	if bind_address() != "*":
		return [bind_address()]
	var ranked: Array[String] = []
	ranked.assign(XiangqiHostSearch.rank_addresses(IP.get_local_interfaces()))
	return ranked


func _ready() -> void:
	set_process(_search != null)


func _notification(what: int) -> void:
	# iOS may take away the sockets of an app in the background.
	if what == NOTIFICATION_APPLICATION_RESUMED and _search:
		_open()


func _process(_delta: float) -> void:
	var now := Time.get_ticks_msec()
	if now >= _next_query:
		_next_query = now + QUERY_MSEC
		_search.ask(_query, IP.get_local_interfaces(), _host_ips())
	var before := games.duplicate()
	for answer in _search.poll():
		_note(XiangqiSession.read_advert(answer.packet), answer.ip, now)
	for game: Dictionary in before:
		if now - _heard[_key(game)] > FORGET_MSEC:
			_heard.erase(_key(game))
			games.erase(game)
	if games != before:
		changed.emit()


## Looks for open games, and for the game with this [param id] though it has begun.
func start(id := "") -> void:
	_query = XiangqiSession.make_query(id)
	if not _search:
		_open()


func stop() -> void:
	_search = null
	games.clear()
	_heard.clear()
	set_process(false)


func _open() -> void:
	_search = XiangqiHostSearch.open(bind_address(), PORT_STEP)
	_next_query = 0
	set_process(_search != null)


func _note(advert: Dictionary, ip: String, now: int) -> void:
	if not advert:
		return
	advert.address = "%s:%d" % [ip, advert.port]
	if not _heard.has(_key(advert)):
		# One device cannot fill the list, since it has ports for only so many games.
		if games.size() >= MOST_GAMES or _host_ips().count(ip) >= XiangqiSession.get_ports().size():
			return
		games.append(advert)
	_heard[_key(advert)] = now


func _key(game: Dictionary) -> String:
	return "%s %s" % [game.address, game.id]


## One for each game.
func _host_ips() -> PackedStringArray:
	var ips := PackedStringArray()
	for game in games:
		ips.append((game.address as String).get_slice(":", 0))
	return ips
