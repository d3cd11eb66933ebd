//! A loss by repetition, and the evidence for it.

use crate::{Bitboard, Ending, Move, Outcome, Position, Side, Square};

/// A way of repeating that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offence {
    /// Every move gave check.
    PerpetualCheck,
    /// Every move chased a piece. Under the WXF rules it must be one and the same.
    PerpetualChase,
    /// Under the national rules, every move threatened mate, or was some mix of checks, mate threats
    /// and chases.
    PerpetualAttack,
    /// Under the national rules, Red would not vary in the first 25 rounds.
    EarlyRepetition,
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
    pub(super) fn for_early_repetition(position: &Position) -> Self {
        Self {
            offender: Side::Red,
            offence: Offence::EarlyRepetition,
            attackers: Bitboard::EMPTY,
            target: position.general(Side::Red),
            attacks: Vec::new(),
        }
    }

    /// The attacks that stand in `position`, with which the repetition ends. There are none once the
    /// other side has answered.
    pub fn standing_attacks(&self, position: &Position) -> Vec<Move> {
        let last = self.attacks.last().filter(|_| position.turn() != self.offender);
        let of_last_move = |attack: &&Attack| last.is_some_and(|last| last.mv == attack.mv);
        let latest = self.attacks.iter().rev().take_while(of_last_move);
        latest.map(|attack| Move::new(attack.attacker, attack.target)).collect()
    }

    /// The result that follows.
    pub fn outcome(&self) -> Outcome {
        let ending = match self.offence {
            Offence::PerpetualCheck => Ending::PerpetualCheck,
            Offence::PerpetualChase => Ending::PerpetualChase,
            Offence::PerpetualAttack => Ending::PerpetualAttack,
            Offence::EarlyRepetition => Ending::EarlyRepetition,
        };
        Outcome::win(!self.offender, ending)
    }
}
