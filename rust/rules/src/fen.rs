//! Forsyth-Edwards Notation, read in its dialects and written in one.

use std::fmt;
use std::str::FromStr;

use crate::{Covers, Fault, Kind, Piece, Position, Setup, Side, Square};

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
    #[error("no covered piece of {side} can lie on {square}")]
    MisplacedCover { side: Side, square: Square },
    #[error("{found:?} is not a pool of unseen pieces, like R2A2C2P5N2B2r2a2c2p5n2b2")]
    Pool { found: String },
    #[error(transparent)]
    Impossible(#[from] Fault),
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let text: String = text.chars().filter(|&c| c != '\u{feff}').map(half_width).collect();
        // Programs for many variants add an empty pocket, and links have `_` for a space.
        let text = text.replace("[]", " ").replace("[-]", " ").replace('_', " ");
        let mut fields = text.split_whitespace().peekable();
        let mut setup = Self::EMPTY;
        read_board(fields.next().unwrap_or_default(), &mut setup)?;
        setup.turn = match fields.next() {
            None | Some("w" | "W" | "r" | "R") => Side::Red,
            Some("b" | "B") => Side::Black,
            Some(other) => return Err(FenError::Turn { found: other.to_owned() }),
        };
        let is_pool = |field: &&str| is_pool(field) || setup.covers.is_some() && has_letter(field);
        match fields.next_if(is_pool) {
            Some(pool) => read_pool(pool, &mut setup)?,
            None => assume_pool(&mut setup),
        }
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

/// Whether a field is pieces with their counts, and no chess program's `KQkq` or `e3`.
fn is_pool(field: &str) -> bool {
    let is_pair = |pair: &[u8]| b"RACPNBracpnb".contains(&pair[0]) && pair[1].is_ascii_digit();
    let (pairs, odd) = field.as_bytes().as_chunks::<2>();
    odd.is_empty() && pairs.iter().all(|pair| is_pair(pair))
}

fn has_letter(field: &str) -> bool {
    field.contains(char::is_alphabetic)
}

fn read_pool(text: &str, setup: &mut Setup) -> Result<(), FenError> {
    let error = || FenError::Pool { found: text.to_owned() };
    if !is_pool(text) {
        return Err(error());
    }
    let covers = setup.covers.get_or_insert(Covers::NONE);
    for &[letter, digit] in text.as_bytes().as_chunks().0 {
        let piece = Piece::from_letter(letter.into()).ok_or_else(error)?;
        let count = covers.unseen(piece) + u32::from(digit - b'0');
        if count > piece.kind.starting_count() {
            return Err(error());
        }
        covers.set_unseen(piece, count);
    }
    Ok(())
}

/// Where covered pieces come without a pool, they may be anything that is not in sight.
fn assume_pool(setup: &mut Setup) {
    let Some(mut covers) = setup.covers else { return };
    for side in Side::ALL {
        for piece in Covers::KINDS.map(|kind| Piece::new(side, kind)) {
            let is_shown = |&(at, other): &(Square, Piece)| other == piece && !covers.contains(at);
            let shown = setup.pieces().filter(is_shown).count() as u32;
            covers.set_unseen(piece, piece.kind.starting_count().saturating_sub(shown));
        }
    }
    setup.covers = Some(covers);
}

fn place(setup: &mut Setup, letter: char, piece: Piece, square: Square) -> Result<(), FenError> {
    if letter != piece.side.cover_letter() {
        setup.set(square, Some(piece));
        return Ok(());
    }
    let side = piece.side;
    let role = Covers::role_of(square).filter(|role| role.side == side);
    setup.set(square, Some(role.ok_or(FenError::MisplacedCover { side, square })?));
    setup.covers.get_or_insert(Covers::NONE).set_covered(square, true);
    Ok(())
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
            let covered = Side::ALL.into_iter().find(|side| side.cover_letter() == letter);
            let piece = Piece::from_letter(letter)
                .or(covered.map(|side| Piece::new(side, Kind::Soldier)))
                .ok_or(FenError::UnknownPiece { rank, letter })?;
            if let Some(square) = u8::try_from(found).ok().and_then(|file| Square::new(file, rank))
            {
                place(setup, letter, piece, square)?;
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
        let letters: [_; Square::COUNT] = std::array::from_fn(|at| self.letter_at(Square::at(at)));
        for (rank, row) in letters.chunks(Square::FILES.into()).enumerate().rev() {
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(letter) => write!(f, "{letter}")?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if rank == 0 { " " } else { "/" })?;
        }
        let turn = ['w', 'b'][self.turn.index()];
        match self.covers {
            Some(pool) => write!(f, "{turn} {pool} {} {}", self.quiet_plies, self.move_number),
            None => write!(f, "{turn} - - {} {}", self.quiet_plies, self.move_number),
        }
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
