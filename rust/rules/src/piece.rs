//! Sides and pieces.
#![expect(missing_docs, reason = "strum writes `into_str` without any")]

use std::fmt;
use std::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum Side {
    /// Moves first, from ranks 0 to 4.
    Red,
    /// Moves second, from ranks 5 to 9.
    Black,
}

impl Side {
    /// Both sides, Red first.
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];

    /// The place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The FEN letter of this side's covered pieces in Jieqi.
    pub const fn cover_letter(self) -> char {
        ['X', 'x'][self.index()]
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }
}

/// One of the seven kinds of piece.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Kind {
    /// 帥 or 將.
    General,
    /// 仕 or 士.
    Advisor,
    /// 相 or 象.
    Elephant,
    /// 傌 or 馬.
    Horse,
    /// 俥 or 車.
    Chariot,
    /// 炮 or 砲.
    Cannon,
    /// 兵 or 卒.
    Soldier,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::General,
        Self::Advisor,
        Self::Elephant,
        Self::Horse,
        Self::Chariot,
        Self::Cannon,
        Self::Soldier,
    ];

    /// The place in [`Self::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many of this kind a side starts with.
    pub const fn starting_count(self) -> u32 {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// The FEN letter, in upper case.
    pub const fn letter(self) -> char {
        b"KABNRCP"[self.index()] as char
    }

    /// Reads a FEN letter in either case, also `H` for a horse and `E` for an elephant.
    pub const fn from_letter(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            'K' => Self::General,
            'A' => Self::Advisor,
            'B' | 'E' => Self::Elephant,
            'N' | 'H' => Self::Horse,
            'R' => Self::Chariot,
            'C' => Self::Cannon,
            'P' => Self::Soldier,
            _ => return None,
        })
    }
}

/// A kind of piece with its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The owner.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// A piece of `side`.
    #[inline]
    pub const fn new(side: Side, kind: Kind) -> Self {
        Self { side, kind }
    }

    /// A number below 14: Red's seven kinds, then Black's.
    #[inline]
    pub const fn index(self) -> usize {
        self.side.index() * Kind::ALL.len() + self.kind.index()
    }

    /// The FEN letter: upper case for Red.
    pub const fn letter(self) -> char {
        match self.side {
            Side::Red => self.kind.letter(),
            Side::Black => self.kind.letter().to_ascii_lowercase(),
        }
    }

    /// Reads a FEN letter: upper case for Red.
    pub fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Black };
        Kind::from_letter(letter).map(|kind| Self::new(side, kind))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}'s {}", self.side, self.kind)
    }
}
