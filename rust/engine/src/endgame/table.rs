//! The values of all positions of one material.

use super::numbering::Numbering;
use super::state::State;

/// Any other code is one more than the plies to the goal, which are odd for a win.
pub(super) const DRAW: u8 = 0;
pub(super) const ILLEGAL: u8 = u8::MAX;

/// The winner makes progress by lowering it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Value {
    /// In stage 0 the goal is mate. In a later one it is a capture, or a position in which the loser
    /// can only check or chase, and so must give way to an earlier stage.
    pub(super) stage: u8,
    pub(super) code: u8,
}

pub(super) struct EndgameTable {
    pub(super) numbering: Numbering,
    pub(super) codes: Vec<u8>,
    /// Empty unless both sides are armed.
    pub(super) stages: Vec<u8>,
}

impl EndgameTable {
    #[inline]
    pub(super) fn value(&self, state: &State) -> Value {
        let Some(number) = self.numbering.number(state) else {
            return Value { stage: 0, code: ILLEGAL };
        };
        Value { stage: self.stages.get(number).copied().unwrap_or(0), code: self.codes[number] }
    }

    pub(super) fn bytes(&self) -> usize {
        self.codes.len() + self.stages.len()
    }
}
