//! What the player overlooked, where a move loses material.

use xiangqi_rules::{Bitboard, Move};

use super::board::{bearing_on, danger};
use crate::exchange::{LEAST_GAIN, worth};
use crate::material::Gain;
use crate::variation::Variation;

/// How a move comes to lose material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The piece was attacked before the move, and still is.
    IgnoredThreat,
    /// The piece takes one of less worth, and is taken back.
    BadTrade,
    /// The piece that moved was its defender.
    DefenderLeft,
    /// Its defender is made to go elsewhere first.
    DefenderDrawn,
    /// The piece that moved stood between it and its taker.
    LineOpened,
}

impl Cause {
    /// `line` begins with the move, and loses `gain` to the other side.
    pub(crate) fn of(line: &Variation, gain: &Gain) -> Option<Self> {
        let (mv, side) = (line.get(0)?, gain.victim.side);
        let (before, target) = (line.at(0), gain.capture.to);
        if !gain.is_at_once {
            return (gain.tactic.is_none() && is_drawn_away(line, gain))
                .then_some(Self::DefenderDrawn);
        }
        if gain.tactic.is_some() {
            return None;
        }
        if target == mv.to {
            let is_trade = line.taken(0).is_some_and(|piece| worth(piece.kind) >= LEAST_GAIN);
            return is_trade.then_some(Self::BadTrade);
        }
        let defends = |ply, square| bearing_on(line.at(ply), target, side).contains(square);
        if danger(before, target) >= LEAST_GAIN {
            Some(Self::IgnoredThreat)
        } else if !bearing_on(before, target, !side).contains(gain.capture.from) {
            Some(Self::LineOpened)
        } else {
            (defends(0, mv.from) && !defends(1, mv.to)).then_some(Self::DefenderLeft)
        }
    }
}

/// Whether a defender has to answer a capture or a check just before the piece is taken.
fn is_drawn_away(line: &Variation, gain: &Gain) -> bool {
    let (side, target) = (gain.victim.side, gain.capture.to);
    let Some(ply) = gain.ply.checked_sub(1).filter(|&ply| ply >= 2) else { return false };
    let is_forced = |answer: Move| {
        line.at(ply).is_check() || line.get(ply - 1).is_some_and(|lure| lure.to == answer.to)
    };
    line.get(ply).is_some_and(|answer| {
        is_forced(answer)
            && answer.to != target
            && bearing_on(line.at(ply), target, side) == Bitboard::of(answer.from)
            && bearing_on(line.at(ply + 1), target, side).is_empty()
    })
}
