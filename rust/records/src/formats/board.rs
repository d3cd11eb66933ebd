//! The ways in which several formats list pieces and number points.

use xiangqi_rules::{Piece, Setup, Square};

use crate::WarningKind;
use crate::draft::Draft;

/// The point of each piece of a full set, in the order of [`SLOT_PIECES`].
pub(super) type Slots = [Option<Square>; 32];

const SLOT_PIECES: &[u8; 32] = b"RNBAKABNRCCPPPPPrnbakabnrccppppp";

/// The point in `row`, counted from Black's back rank.
pub(super) fn point(file: u8, row: u8) -> Option<Square> {
    Square::new(file, 9_u8.checked_sub(row)?)
}

/// The point written as 16 × file + row.
pub(super) fn nibble_point(byte: u8) -> Option<Square> {
    point(byte >> 4, byte & 15)
}

/// The point written as two ASCII digits, file and row.
pub(super) fn digit_point(file: u8, row: u8) -> Option<Square> {
    point(file.wrapping_sub(b'0'), row.wrapping_sub(b'0'))
}

/// Sets the draft's start, with Red to move.
pub(super) fn place_slots(draft: &mut Draft<'_>, slots: Slots) {
    draft.start = Setup::EMPTY;
    for (square, &letter) in slots.into_iter().zip(SLOT_PIECES) {
        let Some(square) = square else { continue };
        if draft.start.piece_at(square).is_some() {
            draft.warn(WarningKind::Damaged, &square.to_string());
        }
        draft.start.set(square, Piece::from_letter(letter.into()));
    }
}

/// The slots of `setup`, and the number of pieces for which none is left.
pub(super) fn fill_slots(setup: &Setup, by_file: fn(Piece, Square) -> u8) -> (Slots, usize) {
    let mut pieces: Vec<_> = setup.pieces().collect();
    pieces.sort_by_key(|&(square, piece)| by_file(piece, square));
    let slots = SLOT_PIECES.map(|letter| {
        let index = pieces.iter().position(|(_, piece)| piece.letter() == char::from(letter))?;
        Some(pieces.remove(index).0)
    });
    (slots, pieces.len())
}
