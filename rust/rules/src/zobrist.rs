//! The random numbers behind a position's key.

use crate::{Piece, Square};

pub(crate) const BLACK_TO_MOVE: u64 = split_mix(14 * Square::COUNT as u64);

static PIECES: [u64; 14 * Square::COUNT] = {
    let mut keys = [0; 14 * Square::COUNT];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = split_mix(index as u64);
        index += 1;
    }
    keys
};

#[inline]
pub(crate) fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.index() * Square::COUNT + square.index()]
}

/// What a cover on `square` adds, in Jieqi.
pub(crate) fn cover(square: Square) -> u64 {
    split_mix((15 * Square::COUNT + square.index()) as u64)
}

/// The `index`th output of the SplitMix64 generator.
pub(crate) const fn split_mix(index: u64) -> u64 {
    let mut bits = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
