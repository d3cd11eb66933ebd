//! A move as a pair of points.

use std::fmt;
use std::str::FromStr;

use crate::{Kind, Piece, Side, Square};

/// A move from one point to another. It need not be legal anywhere.
///
/// In Jieqi it also names the covered piece that it turns over, and may name one that it takes:
/// `b2b9Cn`. Moves that reveal different pieces are not equal.
///
/// ```
/// let central_cannon: xiangqi_rules::Move = "H2-E2".parse().unwrap();
/// assert_eq!(central_cannon.to_string(), "h2e2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(align(4))]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// The index of Red's revealed kind and of Black's. A general is never covered, so 0 is none.
    reveals: [u8; 2],
}

/// The moves of one position. A full army has at most 120, and in Jieqi 176.
pub type MoveList = arrayvec::ArrayVec<Move, 176>;

impl Move {
    /// The move from `from` to `to`.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, reveals: [0; 2] }
    }

    /// The covered piece of `side` that the move turns over or takes, if it names one.
    #[inline]
    pub fn revealed(self, side: Side) -> Option<Piece> {
        let kind = Kind::ALL.get(usize::from(self.reveals[side.index()]));
        kind.filter(|&&kind| kind != Kind::General).map(|&kind| Piece::new(side, kind))
    }

    /// The same move, which shows that its side's covered piece is `piece`.
    #[inline]
    #[must_use]
    pub const fn revealing(mut self, piece: Piece) -> Self {
        self.reveals[piece.side.index()] = piece.kind.index() as u8;
        self
    }

    /// The same move, without naming the covered piece of `side`.
    #[must_use]
    pub const fn concealing(mut self, side: Side) -> Self {
        self.reveals[side.index()] = 0;
        self
    }

    /// The two points alone.
    #[inline]
    #[must_use]
    pub const fn points(self) -> Self {
        Self::new(self.from, self.to)
    }

    /// The same move with left and right exchanged.
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self { from: self.from.mirrored(), to: self.to.mirrored(), ..self }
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
            let (to, letters) = rest.strip_prefix('-').unwrap_or(rest).split_at_checked(2)?;
            let mut mv = Self::new(from.parse().ok()?, to.parse().ok()?);
            for letter in letters.chars() {
                let is_new = |piece: &Piece| {
                    piece.kind != Kind::General && mv.revealed(piece.side).is_none()
                };
                mv = mv.revealing(Piece::from_letter(letter).filter(is_new)?);
            }
            Some(mv)
        };
        parse().ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        // What is turned over comes first, and a covered piece stands on its own side of the river.
        let first = if self.from.is_home_of(Side::Red) { Side::Red } else { Side::Black };
        let mut pieces = [first, !first].into_iter().filter_map(|side| self.revealed(side));
        pieces.try_for_each(|piece| write!(f, "{}", piece.letter()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
