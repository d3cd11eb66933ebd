//! The points a piece attacks, for authors of engines and evaluations.
//!
//! Attacks include points held by either side, so they also tell what a piece defends.

mod tables;

use crate::{Bitboard, Side, Square};

/// Which points are held, kept by rank and by file so that a line is one table look-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    /// Rank `r` is at `r + 1`, between empty rows, so that neighbours need no edge test.
    ranks: [u16; 12],
    files: [u16; 9],
}

impl std::ops::BitOr for Occupancy {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            ranks: std::array::from_fn(|rank| self.ranks[rank] | other.ranks[rank]),
            files: std::array::from_fn(|file| self.files[file] | other.files[file]),
        }
    }
}

impl Occupancy {
    /// Marks `square` as held.
    #[inline]
    pub fn insert(&mut self, square: Square) {
        let (file, rank) = coordinates(square);
        self.ranks[rank + 1] |= 1 << file;
        self.files[file] |= 1 << rank;
    }

    /// Marks `square` as empty.
    #[inline]
    pub fn remove(&mut self, square: Square) {
        let (file, rank) = coordinates(square);
        self.ranks[rank + 1] &= !(1 << file);
        self.files[file] &= !(1 << rank);
    }

    /// Four bits: the neighbours to the west, south, east and north.
    #[inline]
    fn straight_neighbours(&self, square: Square) -> usize {
        let (file, rank) = coordinates(square);
        either_side(self.ranks[rank + 1], file) | either_side(self.files[file], rank) << 1
    }

    /// Four bits: the neighbours to the south-west, north-west, south-east and north-east.
    #[inline]
    fn diagonal_neighbours(&self, square: Square) -> usize {
        let (file, rank) = coordinates(square);
        either_side(self.ranks[rank], file) | either_side(self.ranks[rank + 2], file) << 1
    }

    /// The points that `pick` finds on the rank and on the file, given the square's place on that
    /// line and the line's held points.
    #[inline(always)]
    fn along_lines(&self, square: Square, pick: impl Fn(usize, u16) -> u16) -> Bitboard {
        let (file, rank) = coordinates(square);
        let on_rank = pick(file, self.ranks[rank + 1] & 0x1ff) & 0x1ff;
        let on_file = pick(rank, self.files[file] & 0x3ff) & 0x3ff;
        let [whole_rank, whole_file] = tables::RANK_AND_FILE[square.index()];
        Bitboard(
            tables::FILES[usize::from(on_rank)] & whole_rank
                | tables::RANKS[usize::from(on_file)] & whole_file,
        )
    }
}

#[inline]
fn coordinates(square: Square) -> (usize, usize) {
    (usize::from(square.file()), usize::from(square.rank()))
}

/// The bits of `line` before and after `place`, as bits 0 and 2.
#[inline]
fn either_side(line: u16, place: usize) -> usize {
    usize::from(line) << 1 >> place & 0b101
}

/// Up to and including the first piece in each direction.
#[inline]
pub fn chariot(from: Square, occupancy: &Occupancy) -> Bitboard {
    occupancy.along_lines(from, |place, held| tables::SLIDE[place][usize::from(held)])
}

/// The second piece in each direction, which a cannon can take.
#[inline]
pub fn cannon(from: Square, occupancy: &Occupancy) -> Bitboard {
    occupancy.along_lines(from, |place, held| tables::SECOND[place][usize::from(held)])
}

/// The points behind exactly one piece, on which a cannon could take if an enemy stood there.
#[inline]
pub fn beyond_screens(from: Square, occupancy: &Occupancy) -> Bitboard {
    occupancy.along_lines(from, |place, held| {
        let open = tables::SLIDE[place][usize::from(held)];
        tables::SLIDE[place][usize::from(held & !open)] & !open
    })
}

/// The empty points a cannon slides to, and the pieces it can jump onto.
#[inline]
pub(crate) fn cannon_moves(from: Square, occupancy: &Occupancy) -> Bitboard {
    occupancy.along_lines(from, |place, held| tables::CANNON[place][usize::from(held)])
}

/// The third piece in each direction.
#[inline]
pub(crate) fn behind_two(from: Square, occupancy: &Occupancy) -> Bitboard {
    occupancy.along_lines(from, |place, held| tables::THIRD[place][usize::from(held)])
}

/// The points a horse on `from` reaches.
#[inline]
pub fn horse(from: Square, occupancy: &Occupancy) -> Bitboard {
    tables::HORSE[from.index()][occupancy.straight_neighbours(from)]
}

/// The points from which a horse reaches `to`.
#[inline]
pub fn horse_origins(to: Square, occupancy: &Occupancy) -> Bitboard {
    tables::HORSE_ORIGINS[to.index()][occupancy.diagonal_neighbours(to)]
}

/// The points a horse would reach on an empty board.
#[inline]
pub fn horse_unblocked(from: Square) -> Bitboard {
    tables::HORSE_ORIGINS[from.index()][0]
}

/// The points an elephant reaches, on the side of the river where it stands.
#[inline]
pub fn elephant(from: Square, occupancy: &Occupancy) -> Bitboard {
    tables::ELEPHANT[from.index()][occupancy.diagonal_neighbours(from)]
}

/// One diagonal step within the palace.
#[inline]
pub fn advisor(from: Square) -> Bitboard {
    tables::ADVISOR[from.index()]
}

/// The points that an uncovered elephant reaches in Jieqi, on either side of the river.
#[inline]
pub fn free_elephant(from: Square, occupancy: &Occupancy) -> Bitboard {
    tables::FREE_ELEPHANT[from.index()][occupancy.diagonal_neighbours(from)]
}

/// One diagonal step anywhere, as an uncovered advisor takes in Jieqi.
#[inline]
pub fn free_advisor(from: Square) -> Bitboard {
    tables::FREE_ADVISOR[from.index()]
}

/// One straight step within the palace.
#[inline]
pub fn general(from: Square) -> Bitboard {
    tables::GENERAL[from.index()]
}

/// The points a soldier of `side` reaches.
#[inline]
pub fn soldier(side: Side, from: Square) -> Bitboard {
    tables::SOLDIER[side.index()][from.index()]
}

/// The points from which a soldier of `side` reaches `to`.
#[inline]
pub fn soldier_origins(side: Side, to: Square) -> Bitboard {
    tables::SOLDIER_ORIGINS[side.index()][to.index()]
}

/// The other points on the rank and file of `square`.
#[inline]
pub fn lines(square: Square) -> Bitboard {
    tables::LINES[square.index()]
}

/// The points strictly between two on one rank or file; otherwise none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    if !lines(a).contains(b) {
        return Bitboard::EMPTY;
    }
    let below = |square| Bitboard(Bitboard::of(square).0 - 1);
    lines(a) & lines(b) & (below(a) ^ below(b))
}

/// The point that blocks a horse's move from `from` to `to`.
#[inline]
pub(crate) fn horse_leg(from: Square, to: Square) -> Square {
    let half = |a: u8, b: u8| (b as i8 - a as i8) / 2;
    from.offset(half(from.file(), to.file()), half(from.rank(), to.rank())).unwrap_or(from)
}
