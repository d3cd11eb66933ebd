class_name XiangqiNetworkGame
extends Node
## A game on [member board] against another device, with no server. One side calls [method host] and
## the other [method join]; then people move, resign and offer draws at their boards as ever.
##
## Methods that can fail return the cause in words, or else an empty string.

## [member state] is different.
signal changed
signal save_failed(message: String)

const Wire := preload("res://addons/xiangqi/scripts/wire.gd")
const REDIAL_MSEC := 4000
const SLOW_MSEC := 6000

@export var board: GameMain
## What the other player sees.
@export var player_name := ""
## Where the game is kept for [method resume]. Empty keeps nothing.
@export var save_path := ""

## Null while there is no game.
var session: XiangqiSession
## [method XiangqiSession.get_state], and whether a guest's call [code]is_slow[/code] to be
## answered. Empty while there is no game.
var state := {}

var _wire: Wire
var _file := XiangqiSessionFile.new()
var _nearby := XiangqiNearbyGames.new()
var _began := 0
var _next_dial := 0
var _dials := 0
## The address that the guest is trying. It is saved only once the host has been heard there.
var _dialled := ""


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	add_child(_nearby)


func _ready() -> void:
	set_process(session != null)


func _process(_delta: float) -> void:
	_wire.deliver(session)
	session.sync(board)
	_send()
	if session and not state.is_host and session.get_route():
		_keep_dialling()


## Offers a game with the board's rules, start and clock, on the side of its one "person" or else
## as Red. It listens through ENet, or through [param peer], which must be a server.
func host(peer: MultiplayerPeer = null) -> String:
	var hosted := XiangqiSession.host(board, player_name)
	if not hosted:
		return tr("A game between two devices begins from the usual start or a handicap.")
	return _begin(hosted, peer)


## Asks for a seat, by a host's code or address.
func join(address: String) -> String:
	var where := XiangqiSession.read_address(address)
	if not where:
		return tr("That is neither a code nor an address.")
	var joining := XiangqiSession.join(player_name, where.secret)
	joining.set_route(address)
	return _begin(joining, null)


## Asks for a seat through a client [param peer] of your own.
func join_through(peer: MultiplayerPeer) -> void:
	_begin(XiangqiSession.join(player_name, -1), peer)


## Takes up the game at [member save_path]. One that used its own [param peer] needs a new one.
func resume(peer: MultiplayerPeer = null) -> String:
	var saved := _file.read(save_path)
	if not saved:
		DirAccess.rename_absolute(save_path, save_path + ".unreadable")
		return _file.error
	return _begin(saved, peer)


## What the guest types; empty if this device is on no IPv4 network.
func get_code() -> String:
	var addresses := XiangqiNearbyGames.own_addresses()
	return session.get_code(addresses[0], _wire.port) if session and addresses else ""


## What a guest can type in place of the code.
func get_address() -> String:
	var addresses := XiangqiNearbyGames.own_addresses()
	return "%s:%d" % [addresses[0], _wire.port] if session and addresses else ""


## Accepts or declines the guest that [member state] names.
func admit(is_welcome: bool) -> void:
	if session:
		session.admit(is_welcome)


## Offers a "draw", an "undo" or a "rematch". False if that cannot be offered now.
func offer(what: String) -> bool:
	return session != null and session.offer(what)


## Takes back this player's own offer. False if there is none.
func withdraw() -> bool:
	return session != null and session.withdraw()


func answer(is_accepted: bool) -> bool:
	return session != null and session.answer(is_accepted)


## Ends the connection for good, and forgets the saved game.
func leave() -> void:
	if not session:
		return
	session.leave()
	_wire.send(session.take_outgoing())
	_wire.hang_up()
	_nearby.stop()
	if save_path:
		_file.remove(save_path)
	session = null
	state = {}
	set_process(false)
	board.interactive = false
	board.suspended = true
	changed.emit()


func _begin(next: XiangqiSession, peer: MultiplayerPeer) -> String:
	leave()
	if is_instance_valid(_wire):
		_wire.free()
	_wire = Wire.new(peer)
	add_child(_wire)
	if not peer and next.get_state().is_host:
		if not _wire.listen(next.get_route().to_int()):
			return tr("No port is free to host a game on.")
		next.set_route(str(_wire.port))
	session = next
	_began = Time.get_ticks_msec()
	_next_dial = 0
	_dials = 0
	_dialled = ""
	set_process(true)
	session.sync(board)
	_send()
	return ""


## The game is saved before the other device hears of it.
func _send() -> void:
	if not session:
		return
	var error := _file.keep(session, save_path) if save_path else ""
	if not _file.is_saving():
		_wire.send(session.take_outgoing())
	var now := session.get_state()
	now.is_slow = now.phase == Xiangqi.JOINING and Time.get_ticks_msec() - _began > SLOW_MSEC
	if error:
		save_failed.emit(error)
	if now != state:
		state = now
		board.interactive = state.phase == Xiangqi.PLAYING
		board.suspended = state.phase != Xiangqi.PLAYING
		changed.emit()


## The host may be back at another address, so a lost guest also looks around for its game. Any
## device can claim to be it, so each place is tried in turn until the host's key answers.
func _keep_dialling() -> void:
	var now := Time.get_ticks_msec()
	if state.phase not in [Xiangqi.JOINING, Xiangqi.LOST]:
		_nearby.stop()
		_next_dial = now
		_dials = 0
		if _dialled and _dialled != session.get_route():
			session.set_route(_dialled)
	elif now >= _next_dial:
		_next_dial = now + REDIAL_MSEC
		var places := [session.get_route()]
		if state.game:
			_nearby.start(state.game)
		for game in _nearby.games:
			if game.id == state.game and game.address not in places:
				places.append(game.address)
		_dialled = places[_dials % places.size()]
		_dials += 1
		_wire.dial(XiangqiSession.read_address(_dialled))
