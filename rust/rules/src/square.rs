//! The ninety points of the board.

use std::fmt;
use std::str::FromStr;

use crate::Side;

/// A point of the board, named as in ICCS: files `a`-`i` from Red's left, ranks `0`-`9` from
/// Red's back rank.
///
/// ```
/// let square: xiangqi_rules::Square = "h2".parse().unwrap();
/// assert_eq!((square.file(), square.rank()), (7, 2));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The number of files.
    pub const FILES: u8 = 9;
    /// The number of ranks.
    pub const RANKS: u8 = 10;
    /// The number of points.
    pub const COUNT: usize = 90;

    /// The point at `file` and `rank`, if that is on the board.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::FILES && rank < Self::RANKS {
            Some(Self(rank * Self::FILES + file))
        } else {
            None
        }
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// For indices that are known to be on the board.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Every point, from a0 along the ranks to i9.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// `9 * rank + file`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for file `a` to 8 for file `i`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % Self::FILES
    }

    /// 0 for Red's back rank to 9 for Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / Self::FILES
    }

    /// The point at an offset in files to Red's right and ranks toward Black, if that is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// The same file, with the ranks reversed for Black so that `side`'s back rank is 0.
    #[inline]
    pub const fn relative_to(self, side: Side) -> Self {
        match side {
            Side::Red => self,
            Side::Black => Self((Self::RANKS - 1 - self.rank()) * Self::FILES + self.file()),
        }
    }

    /// The same rank, with the files reversed.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(self.rank() * Self::FILES + Self::FILES - 1 - self.file())
    }

    /// Whether the point is on `side`'s own side of the river.
    #[inline]
    pub const fn is_home_of(self, side: Side) -> bool {
        self.relative_to(side).rank() < 5
    }

    /// Whether the point is in `side`'s palace.
    #[inline]
    pub(crate) const fn is_in_palace_of(self, side: Side) -> bool {
        matches!(self.file(), 3..=5) && self.relative_to(side).rank() < 3
    }
}

/// Text that names no point of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point: write a file a-i and a rank 0-9, like e2")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [file, rank] => {
                Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'0'))
            }
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.to_owned()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", (b'a' + self.file()) as char, self.rank())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
