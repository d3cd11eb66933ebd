//! Advisors and elephants that may leave the palace and cross the river.

use crate::attacks::{self, Occupancy};
use crate::{Bitboard, Kind, Position, Square};

impl Position {
    /// Where the advisor or the elephant on `from` goes. Only a covered advisor is still confined.
    pub(crate) fn free_guard_moves(&self, kind: Kind, from: Square) -> Bitboard {
        match kind {
            Kind::Elephant => attacks::free_elephant(from, self.occupancy()),
            _ if self.is_covered(from) => attacks::advisor(from),
            _ => attacks::free_advisor(from),
        }
    }

    /// The advisors and elephants of both sides that attack `square` when `occupancy` is held.
    pub(crate) fn free_guard_attackers(&self, square: Square, occupancy: &Occupancy) -> Bitboard {
        let advisors = attacks::free_advisor(square) & self.by_kind(Kind::Advisor);
        let reaches = |&from: &Square| self.free_guard_moves(Kind::Advisor, from).contains(square);
        attacks::free_elephant(square, occupancy) & self.by_kind(Kind::Elephant)
            | advisors.filter(reaches).collect()
    }

    /// The points between the general of the side to move and the enemy elephants that face it.
    pub(crate) fn free_elephant_eyes(&self) -> Bitboard {
        let (side, general) = (self.turn(), self.general(self.turn()));
        let facing = attacks::free_elephant(general, &Occupancy::default());
        let eye = |elephant: Square| Square::at(elephant.index().midpoint(general.index()));
        (facing & self.pieces(!side, Kind::Elephant)).map(eye).collect()
    }
}
