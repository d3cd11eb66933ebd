//! Playing a move that is given as text.

use std::time::Instant;

use godot::prelude::*;
use xiangqi_records::{MoveError, Notation, Opening};
use xiangqi_rules::{Move, Piece, Refusal};

use super::GameMain;
use super::publishing::News;
use crate::convert::{optional, parse, string};
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// Makes a move for the side to move, whoever plays it (but see `consult_scripts`). It may be in any
    /// notation that records are read in, like `"h2e2"`, `"C2.5"` or `"炮二平五"`. A refusal emits `move_rejected`, and
    /// `get_last_error` says why.
    #[func]
    fn play_move(&mut self, text: GString) -> bool {
        let error = match self.read_move(&text) {
            Ok(mv) => self.board.play(mv, Instant::now()).err().map(wording::refusal),
            Err(error) => Some(self.reject(text, error)),
        };
        self.last_error = optional(error.as_ref());
        self.publish(true);
        error.is_none()
    }

    /// The ECCO `code` and the `name` of the opening that leads to the position on show; empty if
    /// there is none.
    #[func]
    fn get_opening(&self) -> VarDictionary {
        let game = self.board.table().game();
        let moves = game.moves().iter().copied().take(self.board.viewed_plies());
        wording::describe_opening(Opening::after(game.start(), moves))
    }

    /// The FEN letter of the piece that made each of the game's moves.
    #[func]
    fn get_move_pieces(&self) -> GString {
        let game = self.board.table().game();
        let played = game.positions().iter().zip(game.moves());
        let movers = played.filter_map(|(position, mv)| position.piece_at(mv.from));
        string(movers.map(Piece::letter).collect::<String>())
    }
}

impl GameMain {
    /// Text that can be ICCS is ICCS, legal or not: a peer's bad move must never become another one.
    fn read_move(&self, text: &GString) -> Result<Move, MoveError> {
        parse(text).or_else(|_| {
            let table = self.board.table();
            if self.board.diagram().is_some() || table.outcome().is_some() {
                return Err(MoveError::Illegal(Refusal::GameOver));
            }
            Notation::Wxf.read(table.game().rules(), table.game().position(), &text.to_string())
        })
    }

    /// Such text names no points, so the refusal is marked with a move that goes nowhere.
    fn reject(&mut self, text: GString, error: MoveError) -> String {
        let position = self.board.table().game().position();
        let general = position.general(position.turn());
        self.board.marks_mut().refusal = match error {
            MoveError::Illegal(why) => Some((Move::new(general, general), why)),
            _ => None,
        };
        let reason = wording::unplayable(&text.to_string(), error);
        self.unheard.push_back(News::Unplayable(text, reason.clone()));
        reason
    }
}
