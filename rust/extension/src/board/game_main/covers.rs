//! What the players of Jieqi know of the covered pieces.

use godot::prelude::*;
use xiangqi_rules::{Covers, Piece};

use super::GameMain;
use crate::convert::{self, optional, parse, string};

#[godot_api(secondary)]
impl GameMain {
    /// In Jieqi, the FEN letters of `side`'s pieces that may still be under a cover in the position on
    /// show. Those that were taken face down are among them, unless the `viewer` took them. Without a
    /// viewer it is as the one person at the board knows it or, between two, as an onlooker does.
    #[func]
    fn get_unseen(&self, side: GString, #[opt(default = "")] viewer: GString) -> GString {
        let game = self.board.table().game_seen_by(convert::any_side(&viewer));
        let covers = game.positions()[self.board.viewed_plies()].covers();
        let pool = covers.zip(convert::side(&side)).map(|(covers, side)| covers.pool(side));
        string(pool.into_iter().flatten().map(Piece::letter).collect::<String>())
    }

    /// The FEN letter of the piece that a covered one on `square` moves as; empty if none lies there.
    #[func]
    fn get_role_at(&self, square: GString) -> GString {
        let covered = parse(&square).ok().filter(|&at| self.board.setup().is_covered(at));
        optional(covered.and_then(Covers::role_of).map(Piece::letter))
    }

    /// Whether the move that led to the position on show turned a piece over.
    #[func]
    fn was_reveal(&self) -> bool {
        self.board.last_move().is_some_and(|(mv, before)| before.is_covered(mv.from))
    }
}
