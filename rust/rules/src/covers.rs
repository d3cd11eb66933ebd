//! What a Jieqi position has beside its pieces: which are face down, and what they may be.

use std::fmt;
use std::num::NonZeroU32;

use crate::{Bitboard, Kind, Piece, Side, Square};

/// Red's starting points but the general's, each with the kind that a covered piece there moves as.
const POINTS: [(usize, Kind); 15] = [
    (0, Kind::Chariot),
    (1, Kind::Horse),
    (2, Kind::Elephant),
    (3, Kind::Advisor),
    (5, Kind::Advisor),
    (6, Kind::Elephant),
    (7, Kind::Horse),
    (8, Kind::Chariot),
    (19, Kind::Cannon),
    (25, Kind::Cannon),
    (27, Kind::Soldier),
    (29, Kind::Soldier),
    (31, Kind::Soldier),
    (33, Kind::Soldier),
    (35, Kind::Soldier),
];

/// By point, its bit among the covered ones, or 0 if no piece can lie covered there.
static BITS: [u32; Square::COUNT] = {
    let (mut bits, mut place) = ([0; Square::COUNT], 0);
    while place < POINTS.len() {
        let point = Square::at(POINTS[place].0);
        bits[point.index()] = 1 << place;
        bits[point.relative_to(Side::Black).index()] = 1 << (POINTS.len() + place);
        place += 1;
    }
    bits
};

/// The covered points and the pool: the pieces that have not been seen, on the board or off it.
///
/// It takes eight bytes, also in an `Option`, because an ordinary search copies it with every position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Covers {
    covered: u32,
    /// Sixteen bits a side, of which two count a kind and three the soldiers. The top bit is always set.
    pool: NonZeroU32,
}

impl Covers {
    /// Nothing covered, and nothing unseen.
    pub const NONE: Self = Self { covered: 0, pool: NonZeroU32::new(1 << 31).unwrap() };
    /// The kinds that can be covered, in the order of a FEN's pool.
    pub const KINDS: [Kind; 6] =
        [Kind::Chariot, Kind::Advisor, Kind::Cannon, Kind::Soldier, Kind::Horse, Kind::Elephant];

    /// The piece that starts on `square`, as which a covered one there moves. None for a general's
    /// point or an empty one.
    pub fn role_of(square: Square) -> Option<Piece> {
        let side = if square.is_home_of(Side::Red) { Side::Red } else { Side::Black };
        let point = square.relative_to(side).index();
        POINTS.iter().find(|start| start.0 == point).map(|start| Piece::new(side, start.1))
    }

    /// Whether the piece on `square` is face down.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.covered & BITS[square.index()] != 0
    }

    /// The points of all such pieces.
    pub fn points(self) -> Bitboard {
        Square::all().filter(|&square| self.contains(square)).collect()
    }

    /// How many of `piece` have not been seen.
    #[inline]
    pub fn unseen(self, piece: Piece) -> u32 {
        let (shift, mask) = Self::field(piece);
        self.pool.get() >> shift & mask
    }

    /// Each of `side`'s unseen pieces, as often as there are.
    pub fn pool(self, side: Side) -> impl Iterator<Item = Piece> + Clone {
        let pieces = Self::KINDS.into_iter().map(move |kind| Piece::new(side, kind));
        pieces.flat_map(move |piece| std::iter::repeat_n(piece, self.unseen(piece) as usize))
    }

    #[inline]
    pub(crate) fn set_covered(&mut self, square: Square, is_covered: bool) {
        let bit = BITS[square.index()];
        self.covered = if is_covered { self.covered | bit } else { self.covered & !bit };
    }

    /// `count` is at most the kind's starting count.
    #[inline]
    pub(crate) fn set_unseen(&mut self, piece: Piece, count: u32) {
        let (shift, mask) = Self::field(piece);
        self.pool = Self::NONE.pool | self.pool.get() & !(mask << shift) | (count & mask) << shift;
    }

    pub(crate) fn mirrored(self) -> Self {
        let mut mirrored = Self { covered: 0, ..self };
        self.points().for_each(|square| mirrored.set_covered(square.mirrored(), true));
        mirrored
    }

    #[inline]
    fn field(piece: Piece) -> (usize, u32) {
        let mask = match piece.kind {
            Kind::General => 0,
            Kind::Soldier => 0b111,
            _ => 0b11,
        };
        (16 * piece.side.index() + 2 * piece.kind.index(), mask)
    }
}

impl fmt::Display for Covers {
    /// The pool, as a FEN has it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pool == Self::NONE.pool {
            return f.write_str("-");
        }
        for side in Side::ALL {
            for piece in Self::KINDS.map(|kind| Piece::new(side, kind)) {
                write!(f, "{}{}", piece.letter(), self.unseen(piece))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Covers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Covers({:?}, {self})", self.points())
    }
}
