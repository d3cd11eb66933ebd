//! Moves that name their target point: `h2e2`, `H2-E2`, `h10g8`, `Che2`, `cxc4`, `xc4`, `Rh2-e2`.

use xiangqi_rules::{Kind, Move, Position, Square};

use super::dialect::{Candidates, Dialect};
use crate::edition::Edition;
use crate::scanner::Scanner;

/// A, B, C, E and H are both pieces and files, so `E0a2` or `cxc4` has two readings. Letter case
/// says which is likelier; the other is tried when no piece fits.
#[derive(Clone, Copy)]
pub(crate) struct Algebraic {
    likely: Reading,
    other: Option<Reading>,
}

impl Algebraic {
    pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Self> {
        let (first, mut after_letter) = (scanner.peek()?, *scanner);
        let lettered = after_letter
            .take(Kind::from_letter)
            .and_then(|kind| Reading::scan(&mut after_letter, Some(kind)));
        let plain = scanner.attempt(|ahead| Reading::scan(ahead, None));
        let (likely, other) = match (plain, lettered) {
            (_, Some((lettered, _))) if after_letter.rest.len() < scanner.rest.len() => {
                *scanner = after_letter;
                (lettered, None)
            }
            (Some((plain, target_letter)), Some((lettered, _))) => {
                let is_iccs = plain.from_rank.is_some() && target_letter.is_ascii_uppercase();
                if first.is_ascii_lowercase() || is_iccs {
                    (plain, Some(lettered))
                } else {
                    (lettered, Some(plain))
                }
            }
            (plain, _) => (plain?.0, None),
        };
        Some(Self { likely, other })
    }

    pub(super) fn exists_in(&self, dialect: Dialect) -> bool {
        self.likely.target(dialect).is_some()
    }

    /// Every move that fits, legal or not, or nothing if the dialect lacks such a point.
    pub(super) fn candidates(&self, position: &Position, dialect: Dialect) -> Option<Candidates> {
        let moves = self.likely.candidates(position, dialect)?;
        match self.other {
            Some(other) if moves.is_empty() => other.candidates(position, dialect),
            _ => Some(moves),
        }
    }
}

/// Ranks are as written, since only the dialect says where they start.
#[derive(Clone, Copy)]
struct Reading {
    kind: Option<Kind>,
    from_file: Option<u8>,
    from_rank: Option<u8>,
    to: (u8, u8),
    /// Whether the target stands alone, as in `c4`.
    is_bare: bool,
}

impl Reading {
    /// What follows the piece letter, and the letter of the target's file.
    fn scan(scanner: &mut Scanner<'_>, kind: Option<Kind>) -> Option<(Self, char)> {
        let target = |scanner: &mut Scanner<'_>| {
            scanner.eat_if(|c| matches!(c, '-' | 'x' | 'X' | '×'));
            Some((scanner.peek()?, (scanner.take(file)?, rank(scanner)?)))
        };
        let with_origin = |ahead: &mut Scanner<'_>| {
            let (file, rank) = (ahead.take(file), rank(ahead));
            // Without a letter or a file in front, `-e2` and `2e2` are no moves.
            if kind.is_none() && file.is_none() {
                return None;
            }
            Some((file, rank, target(ahead)?))
        };
        let first = scanner.peek()?;
        let may_be_target =
            (first == 'x' && scanner.edition >= Edition::Second) || file(first).is_some();
        let (from_file, from_rank, (letter, to)) = match scanner.attempt(with_origin) {
            Some(parts) => parts,
            None if may_be_target => (None, None, target(scanner)?),
            None => return None,
        };
        let is_bare = kind.is_none() && from_file.is_none() && first != 'x';
        Some((Self { kind, from_file, from_rank, to, is_bare }, letter))
    }

    /// The target point, if every rank named exists in `dialect`.
    fn target(&self, dialect: Dialect) -> Option<Square> {
        if let Some(rank) = self.from_rank {
            point(0, rank, dialect)?;
        }
        point(self.to.0, self.to.1, dialect)
    }

    fn candidates(&self, position: &Position, dialect: Dialect) -> Option<Candidates> {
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
        // A soldier that comes from the side is named by its file, if one could also go straight.
        let is_straight = |mv: Move| mv.from.file() == to.file();
        if self.is_bare
            && moves.iter().any(|&mv| is_straight(mv) && position.check_move(mv).is_ok())
        {
            moves.retain(|mv| is_straight(*mv));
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
