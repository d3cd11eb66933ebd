//! A loss by repetition, and the evidence for it.

use crate::{Bitboard, Ending, Move, Outcome, Side, Square};

/// A way of repeating that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offence {
    /// Every move gave check.
    PerpetualCheck,
    /// Every move chased one and the same piece.
    PerpetualChase,
}

/// One check or chase within a repetition, with the points as they were just after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// The offender's move.
    pub mv: Move,
    /// The checking or chasing piece, which need not be the one that moved.
    pub attacker: Square,
    /// The general or the chased piece.
    pub target: Square,
}

/// A loss by repetition, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The side that loses.
    pub offender: Side,
    /// What it did.
    pub offence: Offence,
    /// Where the checking or chasing pieces stand at the end of the repetition.
    pub attackers: Bitboard,
    /// Where the general or the chased piece stands at the end of the repetition.
    pub target: Square,
    /// Every check or chase, in order.
    pub attacks: Vec<Attack>,
}

impl Forfeit {
    /// The result that follows.
    pub(crate) fn outcome(&self) -> Outcome {
        let ending = match self.offence {
            Offence::PerpetualCheck => Ending::PerpetualCheck,
            Offence::PerpetualChase => Ending::PerpetualChase,
        };
        Outcome::win(!self.offender, ending)
    }
}
