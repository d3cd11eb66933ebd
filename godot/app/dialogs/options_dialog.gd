class_name OptionsDialog
extends Dialog
## The side, the clocks, the handicap and the rules of a new game.

const CUSTOM := -1
const CUSTOM_MINUTES := 20

var _from_start := true
var _is_network := false

@onready var _clock: Choice = %Clock
@onready var _minutes: NumberField = %Minutes


static func open(owner_app: App, from_start: bool, is_network := false) -> void:
	(owner_app.dialogs.push("options") as OptionsDialog).show_for(from_start, is_network)


func show_for(from_start: bool, is_network: bool) -> void:
	_from_start = from_start
	_is_network = is_network
	var opponent: String = Opponents.NETWORK if is_network else app.settings.opponent
	for choice: Choice in [%Side, %Handicap, %Giver, %Rules]:
		choice.setting = Opponents.setting(choice.setting, opponent)
	for field: NumberField in [%Minutes, %Increment]:
		field.setting = Opponents.setting(field.setting, opponent)
	_bind_settings()
	(%Rules as Choice).show_option(
		Xiangqi.RULES_CAPTURE, from_start and (is_network or _is_friend())
	)
	var minutes: int = app.settings.get(_minutes.setting)
	_clock.value = minutes if minutes in _clock.values else CUSTOM
	(%Unequal as Button).set_pressed_no_signal(app.settings.clock_minutes_black > 0)
	app.settings.changed.connect(_show_relevant.unbind(1))
	_show_relevant()


func _is_friend() -> bool:
	return not _is_network and app.settings.opponent == Xiangqi.PERSON


func _show_relevant() -> void:
	var has_clock: bool = _clock.value != 0
	var variant := app.settings.network_variant if _is_network else app.settings.variant
	var is_jieqi := _from_start and variant == Xiangqi.RULES_JIEQI
	var may_give_odds := _from_start and not is_jieqi
	var has_handicap: bool = may_give_odds and (%Handicap as Choice).value != "none"
	var relevant := {
		%Game: _is_network,
		%Side: not _is_friend(),
		%Minutes: _clock.value == CUSTOM,
		%Increment: has_clock,
		%Unequal: has_clock and _is_friend(),
		%BlackMinutes: has_clock and _is_friend() and (%Unequal as Button).button_pressed,
		%Handicap: may_give_odds,
		%Giver: has_handicap and not _is_friend(),
		%FriendGiver: has_handicap and _is_friend(),
		%Rules: not is_jieqi,
	}
	for control: Control in relevant:
		control.visible = relevant[control]


func _on_clock_chosen(minutes: int) -> void:
	_minutes.value = minutes if minutes > 0 else CUSTOM_MINUTES
	app.settings.set(_minutes.setting, CUSTOM_MINUTES if minutes == CUSTOM else minutes)


func _on_unequal_toggled(is_unequal: bool) -> void:
	var minutes: int = app.settings.get(_minutes.setting)
	(%BlackMinutes as NumberField).value = minutes
	app.settings.clock_minutes_black = minutes if is_unequal else 0
