//! The network's inputs: where each piece stands, and how the pieces bear on one another.

use xiangqi_rules::{Piece, Side, Square};

use super::relation::{PLACEMENTS, Relation};

/// The number of inputs.
pub const INPUTS: usize = PLACEMENTS + 2 * Relation::COUNT;

/// The number of inputs in the first version of the network's file. Later ones were added after them.
pub(super) const FIRST_INPUTS: usize = PLACEMENTS + 2 * Relation::APPROACH;

/// The input for `piece` on `square`, as `viewer` sees it.
#[inline(always)]
pub fn placement(viewer: Side, piece: Piece, square: Square) -> usize {
    let owner = usize::from(piece.side != viewer);
    (owner * 7 + piece.kind.index()) * Square::COUNT + square.relative_to(viewer).index()
}

/// Calls `visit` with each active input as the side to move sees it.
#[cfg(feature = "training")]
pub fn inputs(position: &xiangqi_rules::Position, mut visit: impl FnMut(usize)) {
    let mover = position.turn();
    for square in position.occupied() {
        if let Some(piece) = position.piece_at(square) {
            visit(placement(mover, piece, square));
        }
    }
    for &input in super::survey::Relations::of(position).inputs().iter() {
        visit(input.into());
    }
}
