//! The methods that start and change a game.

use std::time::{Duration, Instant};

use godot::prelude::*;
use xiangqi_play::{Board, Handicap, Player, Table};
use xiangqi_rules::{FenError, Game, Position, Setup};

use super::GameMain;
use crate::convert::{self, optional, parse, string};
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// Starts again from `start_fen`, with the same players and full clocks.
    #[func]
    pub(super) fn new_game(&mut self) {
        let start = self.start_position().unwrap_or_else(|error| {
            self.last_error = string(wording::fen_error(&error));
            godot_warn!("start_fen: {error}. The game starts from the usual position.");
            self.rules().variant().start()
        });
        self.start(Game::new(start, self.rules()));
    }

    /// Starts a game from a position. On failure the board stays as it was and `get_last_error`
    /// says why.
    #[func]
    fn load_fen(&mut self, fen: GString) -> bool {
        let position = self.read_position(&fen);
        self.last_error = optional(position.as_ref().err().map(wording::fen_error));
        position.map(|start| self.start(Game::new(start, self.rules()))).is_ok()
    }

    /// Why a standard game cannot start from a position; empty if it can.
    #[func]
    fn check_fen(fen: GString) -> GString {
        optional(parse::<Position>(&fen).err().as_ref().map(wording::fen_error))
    }

    /// Why the last `load_fen` or `play_move` failed; empty if it did not.
    #[func]
    fn get_last_error(&self) -> GString {
        self.last_error.clone()
    }

    /// Takes back a move or, against an engine, goes back to the person's own turn. After a
    /// resignation, an agreed draw or a loss on time it only reopens the game. The clocks go back too.
    /// With `consult_scripts` a script is asked first, and this returns false.
    #[func]
    fn undo(&mut self) -> bool {
        self.act(Board::undo)
    }

    /// Plays again what one `undo` took back.
    #[func]
    fn redo(&mut self) -> bool {
        self.act(Board::redo)
    }

    /// Whether `undo` would do anything.
    #[func]
    fn can_undo(&self) -> bool {
        self.board.table().can_undo()
    }

    /// In Jieqi, whether `undo` is refused because a move has revealed a piece.
    #[func]
    fn is_undo_barred_by_reveal(&self) -> bool {
        self.board.table().is_undo_barred_by_reveal()
    }

    /// Whether `redo` would do anything.
    #[func]
    fn can_redo(&self) -> bool {
        self.board.table().can_redo()
    }

    /// Ends the game as a loss for `side`, unless it is over.
    #[func]
    fn resign(&mut self, side: GString) -> bool {
        convert::side(&side).is_some_and(|side| self.act(|board, now| board.resign(side, now)))
    }

    /// Ends the game as a draw, unless an engine at the board declines. Ask people beforehand.
    /// With `consult_scripts` a script is asked first, and this returns false.
    #[func]
    fn offer_draw(&mut self) -> bool {
        self.act(Board::offer_draw)
    }

    /// A script's answer to `consent_requested`. False if that side has nothing to answer.
    #[func]
    fn answer_proposal(&mut self, side: GString, accept: bool) -> bool {
        convert::side(&side)
            .is_some_and(|side| self.act(|board, now| board.answer(side, accept, now)))
    }

    /// Sets the seconds on `side`'s clock. False without a clock.
    #[func]
    fn set_time_left(&mut self, side: GString, seconds: f64) -> bool {
        let Ok(time) = Duration::try_from_secs_f64(seconds.clamp(0.0, u32::MAX.into())) else {
            godot_error!("set_time_left: {seconds} is not a time.");
            return false;
        };
        convert::side(&side)
            .is_some_and(|side| self.act(|board, now| board.set_time_left(side, time, now)))
    }

    /// Looks for a good move in the background, then shows it as an arrow and emits `hint_found`.
    #[func]
    fn request_hint(&mut self) -> bool {
        self.act(|board, _| board.request_hint())
    }

    /// Shows the position after `ply` moves without changing the game. A tap returns to the present.
    #[func]
    fn view_ply(&mut self, ply: i64) {
        self.act(|board, _| board.view(convert::count(ply)));
    }

    /// The start in which `giver` plays without its `"left-horse"`, `"both-horses"`, `"chariot"`,
    /// `"both-chariots"` or `"nine-pieces"`, or gives `"none"`. Empty for any other name.
    #[func]
    fn get_handicap_fen(handicap: GString, giver: GString) -> GString {
        let chosen = convert::side(&giver).zip(parse::<Handicap>(&handicap).ok());
        optional(chosen.map(|(giver, handicap)| handicap.start(giver)))
    }
}

impl GameMain {
    pub(super) fn start_position(&self) -> Result<Position, FenError> {
        if self.start_fen.is_empty() {
            Ok(self.rules().variant().start())
        } else {
            self.read_position(&self.start_fen)
        }
    }

    fn read_position(&self, fen: &GString) -> Result<Position, FenError> {
        Ok(self.rules().variant().position(&parse::<Setup>(fen)?)?)
    }

    pub(crate) fn start(&mut self, game: Game) {
        // No other device knows of a game that starts here.
        let mut seats = self.board.table().seats();
        for player in seats.players.iter_mut().filter(|player| **player == Player::Remote) {
            *player = Player::Script;
        }
        let table = Table::new(game, seats, self.time_control());
        self.rule_set = table.game().rules().name().into();
        self.act(|board, now| board.start(table, now));
    }

    /// Takes up a game with its own start, players, rules and clocks.
    pub(crate) fn sit_down(&mut self, table: Table) {
        let (start, usual) = (table.game().start(), table.game().rules().variant().start());
        // The usual start must stay so if the rules are changed.
        self.start_fen = optional(Some(start).filter(|&start| *start != usual));
        self.drive(|board, now| board.start(table, now));
    }

    /// Lends the board to something that may start another game on it.
    pub(crate) fn drive<T>(&mut self, change: impl FnOnce(&mut Board, Instant) -> T) -> T {
        let result = change(&mut self.board, Instant::now());
        self.adopt_terms();
        result
    }

    /// Like `drive`, for what runs at every frame and seldom changes anything.
    pub(crate) fn follow(&mut self, change: impl FnOnce(&mut Board, Instant)) {
        let clock = self.board.table().running_clock();
        change(&mut self.board, Instant::now());
        if self.has_news() || self.board.table().running_clock() != clock {
            self.adopt_terms();
        }
    }

    fn adopt_terms(&mut self) {
        let table = self.board.table();
        self.rule_set = table.game().rules().name().into();
        self.clock_base = table.time_control().map_or(0, |control| control.base.into());
        self.clock_increment = table.time_control().map_or(0, |control| control.increment.into());
        self.publish(true);
    }
}
