//! The methods that start and change a game.

use godot::prelude::*;
use xiangqi_play::{Board, Diagram, Table, Tool, handicap_start};
use xiangqi_rules::{FenError, Game, Position, RuleSet, Setup};

use super::GameMain;
use crate::convert::{self, optional, parse, string};
use crate::puzzle::XiangqiPuzzle;
use crate::storage::XiangqiStorage;
use crate::study::XiangqiStudy;
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// Starts again from `start_fen`, with the same players and full clocks.
    #[func]
    pub(super) fn new_game(&mut self) {
        let start = self.start_position().unwrap_or_else(|error| {
            self.last_error = string(wording::fen_error(&error));
            godot_warn!("start_fen: {error}. The game starts from the usual position.");
            Position::default()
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
    #[func]
    fn offer_draw(&mut self) -> bool {
        self.act(Board::offer_draw)
    }

    /// Looks for a good move in the background, then shows it as an arrow and emits `hint_found`.
    #[func]
    fn request_hint(&mut self) -> bool {
        self.act(Board::request_hint)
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
        optional(
            convert::side(&giver).and_then(|giver| handicap_start(&handicap.to_string(), giver)),
        )
    }

    /// Takes up the game saved in `saves`, with its players, rules and clocks, if there is one.
    /// A game with a running clock comes back `paused`.
    #[func]
    fn resume(&mut self, mut saves: Gd<XiangqiStorage>) -> bool {
        let Some(table) = saves.bind_mut().load_game() else { return false };
        let control = table.time_control();
        self.clock_base = control.map_or(0, |it| it.base.into());
        self.clock_increment = control.map_or(0, |it| it.increment.into());
        self.start_fen = string(table.game().start());
        self.sit_down(table);
        true
    }

    /// Shows the position at a study's cursor, ready for the next move.
    #[func]
    fn show_study(&mut self, study: Gd<XiangqiStudy>) {
        let (game, setup) = {
            let study = &study.bind().study;
            (study.game(study.ply()), *study.record().start())
        };
        match game {
            Some(game) => self.start(game),
            None => self.act(|board, now| board.edit(Diagram { setup, tool: Tool::Look }, now)),
        }
    }

    /// Shows a puzzle's position, after the moves accepted so far.
    #[func]
    fn show_puzzle(&mut self, puzzle: Gd<XiangqiPuzzle>) {
        let game = puzzle.bind().attempt.game().clone();
        self.start(game);
    }
}

impl GameMain {
    pub(super) fn start_position(&self) -> Result<Position, FenError> {
        if self.start_fen.is_empty() {
            Ok(Position::default())
        } else {
            self.read_position(&self.start_fen)
        }
    }

    fn read_position(&self, fen: &GString) -> Result<Position, FenError> {
        Ok(parse::<Setup>(fen)?.position_under(self.rules())?)
    }

    fn start(&mut self, game: Game) {
        self.sit_down(Table::new(game, self.board.table().seats(), self.time_control()));
    }

    fn sit_down(&mut self, table: Table) {
        self.rule_set =
            if table.game().rules() == RuleSet::Capture { "capture" } else { "standard" }.into();
        self.act(|board, now| board.start(table, now));
    }
}
