//! Moves that name their target point: `h2e2`, `H2-E2`, `h10g8`, `Che2`, `cxc4`, `Rh2-e2`.

use xiangqi_rules::{Kind, Move, Position, Square};

use super::{Candidates, Dialect};
use crate::scanner::Scanner;

/// Ranks are as written, since only the dialect says where they start.
#[derive(Clone, Copy)]
pub(crate) struct Algebraic {
    kind: Option<Kind>,
    from_file: Option<u8>,
    from_rank: Option<u8>,
    to: (u8, u8),
    /// In `E0a2` the capital is an elephant or, failing that, file e.
    capital_file: Option<u8>,
}

impl Algebraic {
    pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Self> {
        let (first, mut after_letter) = (scanner.peek()?, *scanner);
        let lettered = after_letter
            .take(Kind::from_letter)
            .and_then(|kind| Self::scan_points(&mut after_letter, Some(kind)));
        let plain = scanner.attempt(|ahead| Self::scan_points(ahead, None));
        // A, B, C, E and H are both pieces and files.
        match (plain, lettered) {
            (_, Some((lettered, _))) if after_letter.rest.len() < scanner.rest.len() => {
                *scanner = after_letter;
                Some(lettered)
            }
            (Some((plain, letter)), Some((lettered, _))) if first.is_ascii_uppercase() => {
                Some(match plain.from_rank {
                    None => lettered,
                    Some(_) if letter.is_ascii_uppercase() => plain,
                    Some(_) => Self { capital_file: plain.from_file, ..lettered },
                })
            }
            (plain, _) => Some(plain?.0),
        }
    }

    /// What follows the piece letter, and the letter of the target's file.
    fn scan_points(scanner: &mut Scanner<'_>, kind: Option<Kind>) -> Option<(Self, char)> {
        let target = |scanner: &mut Scanner<'_>| {
            scanner.take(|c| matches!(c, '-' | 'x' | 'X' | '×').then_some(()));
            Some((scanner.peek()?, (scanner.take(file)?, rank(scanner)?)))
        };
        let with_origin = |ahead: &mut Scanner<'_>| {
            let (file, rank) = (ahead.take(file), rank(ahead));
            // Without a letter or a file in front, `-e2` and `2e2` are no moves.
            (kind.is_some() || file.is_some()).then_some(())?;
            Some((file, rank, target(ahead)?))
        };
        let (from_file, from_rank, (letter, to)) = scanner.attempt(with_origin).or_else(|| {
            file(scanner.peek()?)?;
            Some((None, None, target(scanner)?))
        })?;
        Some((Self { kind, from_file, from_rank, to, capital_file: None }, letter))
    }

    /// The target point, if every rank named exists in `dialect`.
    pub(super) fn target(&self, dialect: Dialect) -> Option<Square> {
        if let Some(rank) = self.from_rank {
            point(0, rank, dialect)?;
        }
        point(self.to.0, self.to.1, dialect)
    }

    /// Every move that fits, legal or not, or nothing if the dialect lacks such a point.
    pub(super) fn candidates(&self, position: &Position, dialect: Dialect) -> Option<Candidates> {
        let to = self.target(dialect)?;
        let origin = |file: Option<u8>| point(file?, self.from_rank?, dialect);
        let mut moves = Candidates::new();
        if let (None, Some(from)) = (self.kind, origin(self.from_file)) {
            moves.push(Move::new(from, to));
            return Some(moves);
        }
        let fits = |from: &Square| {
            self.from_file.is_none_or(|file| file == from.file())
                && (self.from_rank.is_none() || origin(Some(from.file())) == Some(*from))
                && position.reach(*from).contains(to)
        };
        let pieces = position.pieces(position.turn(), self.kind.unwrap_or(Kind::Soldier));
        moves.extend(pieces.filter(fits).take(5).map(|from| Move::new(from, to)));
        if moves.is_empty() {
            moves.extend(origin(self.capital_file).map(|from| Move::new(from, to)));
        }
        Some(moves)
    }
}

fn point(file: u8, rank: u8, dialect: Dialect) -> Option<Square> {
    Square::new(file, rank.checked_sub(u8::from(dialect == Dialect::RanksFromOne))?)
}

fn file(c: char) -> Option<u8> {
    let c = c.to_ascii_lowercase();
    matches!(c, 'a'..='i').then(|| c as u8 - b'a')
}

fn rank(scanner: &mut Scanner<'_>) -> Option<u8> {
    let digit = scanner.take(|c| c.to_digit(10))? as u8;
    Some(if digit == 1 && scanner.eat('0') { 10 } else { digit })
}
