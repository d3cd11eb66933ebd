//! A move as a pair of points.

use std::fmt;
use std::str::FromStr;

use crate::Square;

/// A move from one point to another. It need not be legal anywhere.
///
/// ```
/// let central_cannon: xiangqi_rules::Move = "H2-E2".parse().unwrap();
/// assert_eq!(central_cannon.to_string(), "h2e2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
}

/// The moves of one position. A full army has at most 120.
pub type MoveList = arrayvec::ArrayVec<Move, 128>;

impl Move {
    /// The move from `from` to `to`.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }

    /// The same move with left and right exchanged.
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self::new(self.from.mirrored(), self.to.mirrored())
    }
}

/// Text that is not a move in ICCS.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move: write two points, like h2e2")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (from, rest) = text.split_at_checked(2)?;
            let to = rest.strip_prefix('-').unwrap_or(rest);
            Some(Self::new(from.parse().ok()?, to.parse().ok()?))
        };
        parse().ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
