//! The next piece in each direction from every piece, found without a branch to mispredict.

use xiangqi_rules::{Position, Side, Square};

/// The number of an occupant that is not there.
pub(super) const NOBODY: usize = 14;
/// A point off the board, which is its own neighbour. It also masks indices, to save checking them.
const OFF: u8 = 127;
const POINTS: usize = OFF as usize + 1;
/// As Red sees them.
const AHEAD: usize = 0;
const BEHIND: usize = 1;
const LEFT: usize = 2;
const RIGHT: usize = 3;

pub(super) struct Neighbours {
    next: [[u8; 4]; POINTS],
    /// As each side numbers them: 0 to 6 for its own pieces, and 7 to 13 for the enemy's.
    occupants: [[u8; 2]; POINTS],
}

#[inline(always)]
fn at(point: u8) -> usize {
    usize::from(point & OFF)
}

impl Neighbours {
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let (mut next, mut occupants) = ([[OFF; 4]; POINTS], [[NOBODY as u8; 2]; POINTS]);
        let (mut on_file, mut on_rank) = ([OFF; 16], [OFF; 16]);
        for square in position.occupied() {
            let Some(piece) = position.piece_at(square) else { continue };
            let point = square.index() as u8;
            let behind = std::mem::replace(&mut on_file[usize::from(square.file() % 16)], point);
            let left = std::mem::replace(&mut on_rank[usize::from(square.rank() % 16)], point);
            (next[at(point)][BEHIND], next[at(behind)][AHEAD]) = (behind, point);
            (next[at(point)][LEFT], next[at(left)][RIGHT]) = (left, point);
            let (kind, side) = (piece.kind.index() as u8, piece.side.index() as u8);
            occupants[at(point)] = [kind + 7 * side, kind + 7 - 7 * side];
        }
        next[at(OFF)] = [OFF; 4];
        Self { next, occupants }
    }

    /// The first three occupants ahead (0), behind (1) or to one side (2, 3) of `side`'s piece.
    #[inline(always)]
    pub(super) fn ray(&self, side: Side, from: Square, heading: usize) -> [usize; 3] {
        let (mut point, mut found) = (from.index() as u8, [NOBODY; 3]);
        for occupant in &mut found {
            point = self.next[at(point)][heading ^ side.index()];
            *occupant = self.occupants[at(point)][side.index()].into();
        }
        found
    }

    /// The occupant of the very next point.
    #[inline(always)]
    pub(super) fn adjacent(&self, side: Side, from: Square, heading: usize) -> usize {
        let point = self.next[from.index()][heading ^ side.index()];
        let step = if heading < LEFT { Square::FILES } else { 1 };
        let is_near = point.abs_diff(from.index() as u8) == step;
        self.occupants[at(if is_near { point } else { OFF })][side.index()].into()
    }
}
