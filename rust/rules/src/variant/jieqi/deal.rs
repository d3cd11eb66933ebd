//! What is really under the covers.

use crate::zobrist::split_mix;
use crate::{Move, Position, Square};

/// A shuffle of both sides' pieces, which whoever referees keeps from the players. One number always
/// gives the same pieces, in every release, so a saved game needs only that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal(pub u64);

impl Deal {
    /// `mv` with what it turns over and takes, unless it says so already. The pool of `position` must
    /// lack every piece that has been drawn before, also those that only their captor saw.
    #[must_use]
    pub fn reveal(self, position: &Position, mut mv: Move) -> Move {
        let Some(covers) = position.covers() else { return mv };
        for square in [mv.from, mv.to].into_iter().filter(|&square| covers.contains(square)) {
            let owner = position.piece_at(square).map(|piece| piece.side);
            if let Some(side) = owner.filter(|&side| mv.revealed(side).is_none()) {
                let mut pool = covers.pool(side);
                let drawn = pool.nth(self.lot(square, pool.clone().count()));
                mv = drawn.map_or(mv, |piece| mv.revealing(piece));
            }
        }
        mv
    }

    /// A number below `count`. Each point has its own, so every draw is even over what is left.
    fn lot(self, square: Square, count: usize) -> usize {
        let random = split_mix(split_mix(self.0) ^ square.index() as u64);
        ((u128::from(random) * count as u128) >> 64) as usize
    }
}
