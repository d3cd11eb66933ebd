//! What one move of a repetition does to the opponent.

use crate::{Move, Position, Side, Square};

/// The heaviest effect of a move, in rising order. It prints like `mate-threat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Label {
    /// 闲: none of the others. Offering an exchange, blocking and following are all idle.
    Idle,
    /// 联合捉: a chase that takes several pieces, since the victim has some protection.
    JointChase,
    /// 捉: a new threat to win material.
    Chase,
    /// 杀: a threat to mate, at once or by a run of checks.
    MateThreat,
    /// 将.
    Check,
}

impl Label {
    /// The rule books' own character for it.
    pub const fn character(self) -> char {
        match self {
            Self::Idle => '闲',
            Self::JointChase | Self::Chase => '捉',
            Self::MateThreat => '杀',
            Self::Check => '将',
        }
    }
}

/// One move of a repetition, as a rule book sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conduct {
    /// Who moves.
    pub side: Side,
    /// The move.
    pub mv: Move,
    /// What it does.
    pub label: Label,
    /// Unless it is idle: from the piece that attacks to the piece attacked, as both stand after it.
    pub threat: Option<Move>,
}

/// The move from `before` to `after`, read from the points that it left and entered.
pub(super) fn move_between(before: &Position, after: &Position) -> Move {
    let (old, new) = (before.by_side(before.turn()), after.by_side(before.turn()));
    let [from, to] = [old & !new, new & !old].map(|only| only.first().unwrap_or(Square::at(0)));
    Move::new(from, to)
}

/// Where the piece on `square` in the first of `positions` stands in the last.
pub(super) fn follow(square: Square, positions: &[Position]) -> Square {
    let moves = positions.windows(2).map(|pair| move_between(&pair[0], &pair[1]));
    moves.fold(square, |at, mv| if mv.from == at { mv.to } else { at })
}
