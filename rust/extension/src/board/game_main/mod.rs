//! The board as a node: its properties and signals. Each submodule adds one group of methods.

mod covers;
mod editing;
mod hosting;
mod input;
mod lifecycle;
mod notation;
mod players;
mod playing;
mod publishing;
mod showing;
mod stones;
mod verdicts;

use std::collections::VecDeque;
use std::time::Instant;

use godot::classes::Control;
use godot::classes::control::FocusMode;
use godot::prelude::*;
use xiangqi_engine::Level;
use xiangqi_play::{Board, Lineup};
use xiangqi_rules::{RuleSet, Side, Square};

use crate::board::stone::Stone;
use crate::board::theme::BoardTheme;
use crate::convert;

/// A Xiangqi board that knows the rules.
///
/// Instantiate `addons/xiangqi/board.tscn`, whose root it is, and give it any size. It takes taps,
/// drags and keys, keeps the turn and the clocks, and can play either side itself.
///
/// Points are named as in ICCS, with files `a` to `i` from Red's left and ranks `0` to `9` from
/// Red's back rank. A move is two points, like `"h2e2"`. A side is `"red"` or `"black"`.
#[derive(GodotClass)]
#[class(tool, init, base = Control)]
pub(crate) struct GameMain {
    /// `"standard"`; `"chinese"`, whose repetitions the national rules judge; `"capture"`, in which
    /// check may be ignored and taking the general wins; or `"jieqi"`, with covered pieces. Changing it
    /// starts a new game.
    #[export(enum = (standard, capture, chinese, jieqi))]
    #[var(set)]
    #[init(val = "standard".into())]
    rule_set: GString,
    /// The position, as FEN, from which `new_game` starts; empty for the usual one. Setting it
    /// starts a new game.
    #[export]
    #[var(set)]
    start_fen: GString,
    /// Whether repetition, the move limit and bare material end the game. Turn it off for analysis.
    #[export]
    #[var(set)]
    #[init(val = true)]
    adjudicate: bool,
    /// Whether the board takes taps, drags and keys.
    #[export]
    #[var(set)]
    #[init(val = true)]
    interactive: bool,
    /// When the arrow keys, Enter, Space and Escape are the board's: `"auto"` unless another control
    /// has the focus, `"focused"` once it is clicked or tabbed to, or `"off"`.
    #[export(enum = (auto, focused, off))]
    #[var(set)]
    #[init(val = "auto".into())]
    keyboard: GString,

    /// The wood, the stones, the colours and the sounds.
    #[export_group(name = "Look")]
    #[export]
    #[var(set)]
    board_theme: Option<Gd<BoardTheme>>,
    /// Whether Black is at the bottom.
    #[export]
    #[var(set)]
    flipped: bool,
    /// Whether the far side's stones are turned toward a player who sits opposite.
    #[export]
    #[var(set)]
    face_to_face: bool,
    /// The seconds that a stone takes to slide. The game never waits for it.
    #[export(range = (0.0, 2.0, 0.01))]
    #[init(val = 0.3)]
    slide_time: f64,
    /// Whether the selected stone's legal destinations are marked.
    #[export]
    #[var(set)]
    #[init(val = true)]
    show_destinations: bool,
    /// Whether the edges show ICCS letters and digits in place of the players' file numbers.
    #[export]
    #[var(set)]
    show_coordinates: bool,
    /// Whether checkmate and stalemate are explained on the board, with the facts of `get_mate`.
    #[export]
    #[var(set)]
    #[init(val = true)]
    explain_mate: bool,
    /// Whether moves make a sound.
    #[export]
    #[init(val = true)]
    sound: bool,
    /// The node under which the stones are made.
    #[export]
    stone_layer: Option<Gd<Node2D>>,

    /// Who plays Red: a `"person"` at the board, the built-in `"computer"`, the outside `"engine"`
    /// at `engine_path`, or a `"script"` that answers `move_requested`. In a game between two devices
    /// the other one's side reads `"remote"`.
    #[export_group(name = "Players")]
    #[export(enum = (person, computer, engine, script))]
    #[var(get, set)]
    red_player: PhantomVar<GString>,
    /// Who plays Black; see `red_player`.
    #[export(enum = (person, computer, engine, script))]
    #[var(get, set)]
    black_player: PhantomVar<GString>,
    /// Whether a `"script"` is treated as an opponent: it gets `consent_requested` before a draw or an
    /// undo, `play_move` moves for it alone, and `undo` goes back to the person's own turn.
    #[export]
    #[var(set)]
    consult_scripts: bool,
    /// The computer's strength, from 1 for a child's first win to 12.
    #[export(range = (1.0, 12.0))]
    #[var(get, set)]
    level: PhantomVar<i64>,
    /// `level` with tenths, for an opponent between two levels.
    #[var(get, set)]
    strength: PhantomVar<f64>,
    /// Whether the computer plays as well as it can, on every core and by its clock (three seconds
    /// a move without one). Setting `level` or `strength` turns this off.
    #[export]
    #[var(get, set)]
    full_strength: PhantomVar<bool>,
    /// The least time, in seconds, that an engine takes over a move.
    #[export(range = (0.0, 5.0, 0.01))]
    #[init(val = 0.6)]
    reply_time: f64,
    /// The UCI or UCCI program that plays for `"engine"`, on desktop.
    #[export(global_file)]
    #[var(set)]
    engine_path: GString,
    /// Values for that program's options, by name. Assign a whole dictionary to change them.
    #[export]
    #[var(set)]
    engine_options: VarDictionary,

    /// Each side's time in seconds, or 0 for no clock. Changing it refills both clocks.
    #[export_group(name = "Clock", prefix = "clock_")]
    #[export(range = (0.0, 7200.0, or_greater))]
    #[var(set)]
    clock_base: i64,
    /// The seconds that each move adds. Changing it refills both clocks.
    #[export(range = (0.0, 60.0, or_greater))]
    #[var(set)]
    clock_increment: i64,

    /// Stops clocks and engines at the players' wish. A move ends the pause.
    #[var(get = is_paused, set)]
    paused: PhantomVar<bool>,
    /// Stops clocks and engines while the board is out of sight.
    #[var(set)]
    suspended: bool,

    board: Board,
    lineup: Lineup,
    stones: Vec<Gd<Stone>>,
    /// While the app is in the background or the scene tree is paused.
    asleep: bool,
    is_publishing: bool,
    /// Signals that wait their turn.
    unheard: VecDeque<publishing::News>,
    /// What `selection_changed` last reported.
    selection: Option<Square>,
    /// While the scene has yet to hear of a change: whether it should slide the stones.
    unshown: Option<bool>,
    last_error: GString,
    /// What `clock_ticked` last reported, in its own steps.
    clock_reading: Option<u128>,
    base: Base<Control>,
}

#[godot_api]
impl GameMain {
    /// A move was made, by anyone. In Jieqi the letter of a piece that it turned over follows its
    /// points. Undo and redo are not moves; see `game_changed`.
    #[signal]
    pub(crate) fn move_played(iccs: GString);

    /// That move took a piece on `square`. `side` and `kind` are the victim's, as `Stone` names them.
    #[signal]
    fn piece_captured(square: GString, side: GString, kind: GString);

    /// A stone has come to rest after a move, an undo, a jump or a drop. The game never waits for it.
    #[signal]
    fn stone_landed(stone: Gd<Stone>);

    /// Another stone is selected or, if `square` is empty, none.
    #[signal]
    fn selection_changed(square: GString);

    /// A move was refused. `reason` is a sentence for the player; `get_refusal` has the details.
    #[signal]
    fn move_rejected(iccs: GString, reason: GString);

    /// The game has ended, with the values of `get_result` and `get_result_reason`.
    #[signal]
    fn game_ended(result: GString, reason: GString);

    /// It is the turn of a side played by `"script"`. Answer with `play_move`, now or later.
    #[signal]
    fn move_requested(side: GString);

    /// With `consult_scripts`: the script that plays `side` is asked to agree to a `"draw"` or an
    /// `"undo"`. Answer with `answer_proposal`, now or later. The game goes on meanwhile.
    #[signal]
    fn consent_requested(side: GString, proposal: GString);

    /// Such a proposal was accepted, or else declined or overtaken by a move.
    #[signal]
    fn proposal_answered(proposal: GString, accepted: bool);

    /// The move asked for with `request_hint` is now shown as an arrow.
    #[signal]
    fn hint_found(iccs: GString);

    /// An outside engine failed, and the computer has taken its place at its strongest level.
    #[signal]
    fn engine_failed(message: GString);

    /// The game or the edited position is different: time to save it.
    #[signal]
    pub(crate) fn game_changed();

    /// A running clock shows another second or, under ten seconds, another tenth.
    #[signal]
    fn clock_ticked();

    /// Something on show is different, if only the selection.
    #[signal]
    fn changed();

    /// The scene should bring the stones to their points, by sliding them if `animate`.
    #[signal]
    fn stones_changed(animate: bool);

    // gdext finds the accessors of properties only in this block.

    /// Sets `rule_set`.
    #[func]
    fn set_rule_set(&mut self, name: GString) {
        if let Err(error) = name.to_string().parse::<RuleSet>() {
            godot_error!("rule_set: {error}.");
        } else if name != self.rule_set {
            self.rule_set = name;
            self.new_game();
        }
    }

    /// Sets `start_fen`.
    #[func]
    fn set_start_fen(&mut self, fen: GString) {
        self.start_fen = fen;
        self.new_game();
        self.base_mut().update_configuration_warnings();
    }

    /// Sets `adjudicate`.
    #[func]
    fn set_adjudicate(&mut self, adjudicate: bool) {
        self.adjudicate = adjudicate;
        self.act(|board, now| board.set_plays_on(!adjudicate, now));
    }

    /// Sets `consult_scripts`.
    #[func]
    fn set_consult_scripts(&mut self, consult: bool) {
        self.consult_scripts = consult;
        self.board.set_consults_scripts(consult);
    }

    /// Sets `interactive`.
    #[func]
    fn set_interactive(&mut self, interactive: bool) {
        self.interactive = interactive;
        self.act(|board, _| board.set_locked(!interactive));
    }

    /// Sets `board_theme`.
    #[func]
    fn set_board_theme(&mut self, theme: Option<Gd<BoardTheme>>) {
        self.watch_theme(false);
        self.board_theme = theme;
        self.watch_theme(true);
        self.restyle();
    }

    /// Sets `flipped`.
    #[func]
    fn set_flipped(&mut self, flipped: bool) {
        self.flipped = flipped;
        self.restyle();
    }

    /// Sets `face_to_face`.
    #[func]
    fn set_face_to_face(&mut self, face_to_face: bool) {
        self.face_to_face = face_to_face;
        self.restyle();
    }

    /// Sets `keyboard`.
    #[func]
    fn set_keyboard(&mut self, when: GString) {
        if !["auto", "focused", "off"].iter().any(|&known| when == known) {
            return godot_error!("keyboard is \"auto\", \"focused\" or \"off\", not \"{when}\".");
        }
        // A focused control would still spend the arrow keys on moving the focus.
        let is_off = when == "off";
        if (std::mem::replace(&mut self.keyboard, when) == "off") != is_off {
            self.base_mut().set_focus_mode(if is_off { FocusMode::NONE } else { FocusMode::ALL });
        }
    }

    /// Sets `show_destinations`.
    #[func]
    fn set_show_destinations(&mut self, show: bool) {
        if std::mem::replace(&mut self.show_destinations, show) != show {
            self.publish(true);
        }
    }

    /// Sets `show_coordinates`.
    #[func]
    fn set_show_coordinates(&mut self, show: bool) {
        if std::mem::replace(&mut self.show_coordinates, show) != show {
            self.publish(false);
        }
    }

    /// Sets `explain_mate`.
    #[func]
    fn set_explain_mate(&mut self, explain: bool) {
        if std::mem::replace(&mut self.explain_mate, explain) != explain {
            self.publish(true);
        }
    }

    /// Gets `red_player`.
    #[func]
    fn get_red_player(&self) -> GString {
        self.player(Side::Red).name().into()
    }

    /// Sets `red_player`.
    #[func]
    fn set_red_player(&mut self, name: GString) {
        self.seat(Side::Red, &name);
    }

    /// Gets `black_player`.
    #[func]
    fn get_black_player(&self) -> GString {
        self.player(Side::Black).name().into()
    }

    /// Sets `black_player`.
    #[func]
    fn set_black_player(&mut self, name: GString) {
        self.seat(Side::Black, &name);
    }

    /// Gets `level`.
    #[func]
    fn get_level(&self) -> i64 {
        self.board.table().seats().level.number().into()
    }

    /// Sets `level`.
    #[func]
    fn set_level(&mut self, number: i64) {
        match u8::try_from(number).ok().and_then(Level::new) {
            Some(level) => self.play_at(level),
            None => godot_error!("level is from 1 to {}, not {number}.", Level::STRONGEST),
        }
    }

    /// Gets `strength`.
    #[func]
    fn get_strength(&self) -> f64 {
        self.board.table().seats().level.strength()
    }

    /// Sets `strength`.
    #[func]
    fn set_strength(&mut self, strength: f64) {
        match Level::between(strength) {
            Some(level) => self.play_at(level),
            None => godot_error!("strength is from 1 to {}, not {strength}.", Level::STRONGEST),
        }
    }

    /// Gets `full_strength`.
    #[func]
    fn get_full_strength(&self) -> bool {
        self.board.table().seats().level == Level::FULL
    }

    /// Sets `full_strength`.
    #[func]
    fn set_full_strength(&mut self, is_full: bool) {
        if is_full != self.get_full_strength() {
            self.play_at(if is_full { Level::FULL } else { Level::STRONGEST });
        }
    }

    /// Sets `engine_path`.
    #[func]
    fn set_engine_path(&mut self, path: GString) {
        self.engine_path = path;
        self.board.set_program(convert::program(&self.engine_path, &self.engine_options));
    }

    /// Sets `engine_options`.
    #[func]
    fn set_engine_options(&mut self, options: VarDictionary) {
        self.engine_options = options;
        self.set_engine_path(self.engine_path.clone());
    }

    /// Sets `clock_base`.
    #[func]
    fn set_clock_base(&mut self, seconds: i64) {
        self.clock_base = seconds.clamp(0, u32::MAX.into());
        self.refill_clocks();
    }

    /// Sets `clock_increment`.
    #[func]
    fn set_clock_increment(&mut self, seconds: i64) {
        self.clock_increment = seconds.clamp(0, u32::MAX.into());
        self.refill_clocks();
    }

    /// Gets `paused`.
    #[func]
    fn is_paused(&self) -> bool {
        self.board.is_paused()
    }

    /// Sets `paused`.
    #[func]
    fn set_paused(&mut self, paused: bool) {
        self.act(|board, now| board.set_paused(paused, now));
    }

    /// Sets `suspended`.
    #[func]
    fn set_suspended(&mut self, suspended: bool) {
        self.suspended = suspended;
        self.set_asleep(self.asleep);
    }

    /// For the board's own scene, which calls it when the app or the scene tree stops and starts.
    #[func(rename = _set_asleep)]
    fn set_asleep(&mut self, asleep: bool) {
        self.asleep = asleep;
        let is_held = self.suspended || asleep;
        self.act(|board, now| board.set_suspended(is_held, now));
    }
}

impl GameMain {
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    fn rules(&self) -> RuleSet {
        convert::parse(&self.rule_set).unwrap_or_default()
    }

    /// Changes the board, then tells the scene and the listeners.
    pub(crate) fn act<T>(&mut self, change: impl FnOnce(&mut Board, Instant) -> T) -> T {
        let result = change(&mut self.board, Instant::now());
        self.publish(true);
        result
    }
}
