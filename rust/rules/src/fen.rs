//! Forsyth-Edwards Notation, read in its dialects and written in one.

use std::fmt;
use std::str::FromStr;

use crate::{Fault, Piece, Position, Setup, Side, Square};

/// The standard start.
pub const START_FEN: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// Why text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum FenError {
    #[error("a FEN has 10 ranks separated by '/', but this has {found}")]
    RankCount { found: usize },
    #[error("rank {rank} of the FEN has {found} points instead of 9")]
    RankLength { rank: u8, found: usize },
    #[error("{letter:?} on rank {rank} of the FEN is not a piece")]
    UnknownPiece { rank: u8, letter: char },
    #[error("the side to move must be w, r or b, not {found:?}")]
    Turn { found: String },
    #[error("{found:?} after the side to move is not one of the two move counters")]
    Counter { found: String },
    #[error(transparent)]
    Impossible(#[from] Fault),
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let text: String = text.chars().filter(|&c| c != '\u{feff}').map(half_width).collect();
        // Programs for many variants add an empty pocket, and links have `_` for a space.
        let text = text.replace("[]", " ").replace("[-]", " ").replace('_', " ");
        let mut fields = text.split_whitespace();
        let mut setup = Self::EMPTY;
        read_board(fields.next().unwrap_or_default(), &mut setup)?;
        setup.turn = match fields.next() {
            None | Some("w" | "W" | "r" | "R") => Side::Red,
            Some("b" | "B") => Side::Black,
            Some(other) => return Err(FenError::Turn { found: other.to_owned() }),
        };
        let mut counters = [0, 1];
        let mut unread = counters.iter_mut();
        for field in fields.filter(|&field| field != "-") {
            match (unread.next(), field.parse()) {
                (Some(counter), Ok(value)) => *counter = value,
                _ => return Err(FenError::Counter { found: field.to_owned() }),
            }
        }
        Ok(Self { quiet_plies: counters[0], move_number: counters[1].max(1), ..setup })
    }
}

/// Chinese input methods type full-width letters and digits.
fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

fn read_board(text: &str, setup: &mut Setup) -> Result<(), FenError> {
    let found = text.split_terminator('/').count();
    if found != usize::from(Square::RANKS) {
        return Err(FenError::RankCount { found });
    }
    for (row, rank) in text.split('/').zip((0..Square::RANKS).rev()) {
        let mut found = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..) = letter.to_digit(10) {
                found += gap as usize;
                continue;
            }
            let piece =
                Piece::from_letter(letter).ok_or(FenError::UnknownPiece { rank, letter })?;
            if let Some(square) = u8::try_from(found).ok().and_then(|file| Square::new(file, rank))
            {
                setup.set(square, Some(piece));
            }
            found += 1;
        }
        if found != usize::from(Square::FILES) {
            return Err(FenError::RankLength { rank, found });
        }
    }
    Ok(())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (rank, row) in self.board.chunks(Square::FILES.into()).enumerate().rev() {
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{}", piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if rank == 0 { " " } else { "/" })?;
        }
        let turn = ['w', 'b'][self.turn.index()];
        write!(f, "{turn} - - {} {}", self.quiet_plies, self.move_number)
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Ok(text.parse::<Setup>()?.position()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
