//! What one text can mean.

use arrayvec::ArrayVec;
use xiangqi_rules::Move;

/// How to take text that means different things to different programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// WXF letters, and ranks 0 to 9.
    Standard,
    RanksFromOne,
    Vietnamese,
}

impl Dialect {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::RanksFromOne, Self::Vietnamese];
}

/// The moves that one text can mean, the front piece's first. No file has more than eight pieces
/// that move alike.
pub(crate) type Candidates = ArrayVec<Move, 8>;
