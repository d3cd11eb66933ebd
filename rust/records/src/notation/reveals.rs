//! What a move of Jieqi turns over and takes, as letters after its points: `b2b9Cn`.

use xiangqi_rules::{Move, Piece, Side};

use super::{Notation, chinese, vietnamese, wxf};
use crate::edition::Edition;
use crate::scanner::{Scanner, fold};

/// Takes a move that reveals something. One that does not is left to the other notations.
pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Move> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let word = || scanner.rest.chars().map(fold).take_while(|&c| is_part(c)).take(8);
    // Most moves end in a digit, and are spared the rest.
    let ends_in_letter = word().last()?.is_ascii_alphabetic();
    if scanner.edition < Edition::Current || !ends_in_letter {
        return None;
    }
    let mv = word().collect::<String>().parse().ok()?;
    scanner.take_while(is_part);
    Some(mv)
}

/// Adds them to a name that is for people: `=` before the piece turned over, and `×` before one taken.
pub(super) fn write(out: &mut String, notation: Notation, mv: Move, mover: Side) {
    for (sign, side) in [('=', mover), ('×', !mover)] {
        let Some(Piece { kind, .. }) = mv.revealed(side) else { continue };
        out.push(sign);
        match notation {
            Notation::Wxf | Notation::Iccs => out.push(wxf::letter(kind)),
            Notation::Vietnamese => out.push_str(vietnamese::letters(kind)),
            Notation::SimplifiedChinese => out.push(chinese::character(kind, side, false)),
            Notation::TraditionalChinese => out.push(chinese::character(kind, side, true)),
        }
    }
}
