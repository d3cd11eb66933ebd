//! The scale of values inside a search.

use crate::Score;

pub(super) const MAX_PLY: usize = 120;
pub(super) const INFINITE: i32 = 32_000;
pub(super) const MATE: i32 = 31_000;
/// Every mate is worth at least this, even one that an endgame table adds to the longest line.
pub(super) const MATE_BOUND: i32 = MATE - 2 * MAX_PLY as i32 - 256;
/// A win by the opponent's perpetual check or chase, which lies between evaluations and mates.
pub(super) const FORFEIT: i32 = 10_000;
/// No evaluation is greater.
pub(super) const EVALUATION_LIMIT: i32 = 8_000;

pub(super) fn mate_at(ply: usize) -> i32 {
    MATE - ply as i32
}

pub(super) fn is_decisive(value: i32) -> bool {
    value.abs() > EVALUATION_LIMIT
}

pub(super) fn is_forfeit(value: i32) -> bool {
    is_decisive(value) && value.abs() < MATE_BOUND
}

pub(super) fn is_loss(value: i32) -> bool {
    value < -EVALUATION_LIMIT
}

/// Draws a value above `beta` toward it, as a search overstates that lead the more the shallower it is.
pub(super) fn softened(value: i32, beta: i32, depth: i32) -> i32 {
    let is_firm = value < beta || is_decisive(value) || is_decisive(beta);
    if is_firm { value } else { (value * depth + beta) / (depth + 1) }
}

/// The same value seen from `plies` further down the line, where a mate is that much nearer.
pub(super) fn shift(value: i32, plies: i32) -> i32 {
    if value.abs() >= MATE_BOUND { value + value.signum() * plies } else { value }
}

pub(super) fn score(value: i32) -> Score {
    if value.abs() >= MATE_BOUND {
        Score::Mate(value.signum() * ((MATE - value.abs() + 1) / 2))
    } else if is_forfeit(value) {
        Score::Forfeit { mover_wins: value > 0 }
    } else {
        Score::Centipawns(value)
    }
}
