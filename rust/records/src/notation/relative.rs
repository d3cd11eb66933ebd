//! The structure that Chinese, WXF and Vietnamese notation share: piece, file, direction, number,
//! all as the mover sees them.

use std::cmp::{Ordering, Reverse};

use arrayvec::ArrayVec;
use xiangqi_rules::{Kind, Move, Piece, Position, Side, Square};

use super::dialect::Candidates;
use crate::scanner::Scanner;

#[derive(Clone, Copy)]
pub(crate) struct Relative {
    pub(super) kind: Kind,
    pub(super) place: Option<Place>,
    /// 1 to 9 from the mover's right.
    pub(super) file: Option<u8>,
    pub(super) direction: Direction,
    pub(super) number: u8,
}

/// Which of several equal pieces on a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Front,
    Middle,
    Rear,
    /// From 1: along the file if one is named, and otherwise over every file that has several.
    Nth(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Back,
    Sideways,
}

/// The pieces of one side and kind, from the mover's right to left, each file front to back.
/// In Jieqi five covered pieces may move as soldiers beside five that are.
type Troop = ArrayVec<Square, 10>;

impl Relative {
    /// Refuses shapes that no notation has, which are usually dates, scores or names of openings.
    /// Without a `kind` the piece is a soldier.
    pub(super) fn new(
        kind: Option<Kind>,
        place: Option<Place>,
        file: Option<u8>,
        direction: Direction,
        number: u8,
    ) -> Option<Self> {
        let is_a_move = match (kind, place, file) {
            (None, Some(_), Some(file)) => match direction {
                Direction::Forward => number == 1,
                Direction::Sideways => number.abs_diff(file) == 1,
                Direction::Back => false,
            },
            (Some(kind), Some(Place::Middle | Place::Nth(_)), _) => kind == Kind::Soldier,
            (Some(_), Some(_), _) | (Some(_), _, Some(_)) => true,
            _ => false,
        };
        is_a_move.then(|| Self {
            kind: kind.unwrap_or(Kind::Soldier),
            place,
            file,
            direction,
            number,
        })
    }

    /// Takes the two files of a sideways move that has no sign between them.
    pub(super) fn unsigned(kind: Kind, scanner: &mut Scanner<'_>) -> Option<Self> {
        let (from, to) = (scanner.take(digit)?, scanner.take(digit)?);
        let is_possible = match kind {
            Kind::Chariot | Kind::Cannon => from != to,
            Kind::General | Kind::Soldier => from.abs_diff(to) == 1,
            _ => false,
        };
        let goes_on = scanner.peek().is_some_and(|c| c.is_ascii_alphanumeric());
        Self::new(Some(kind), None, Some(from), Direction::Sideways, to)
            .filter(|_| is_possible && !goes_on)
    }

    /// The description that fits `mv` alone, and the side that makes it.
    pub(super) fn describe(position: &Position, mv: Move) -> Option<(Self, Side)> {
        let piece @ Piece { side, kind } = position.piece_at(mv.from)?;
        let [from, to] = [mv.from, mv.to].map(|square| square.relative_to(side).rank());
        let direction = match to.cmp(&from) {
            Ordering::Greater => Direction::Forward,
            Ordering::Less => Direction::Back,
            Ordering::Equal => Direction::Sideways,
        };
        let counts_steps = direction != Direction::Sideways && slant(kind).is_none();
        let number = if counts_steps { from.abs_diff(to) } else { file_number(side, mv.to) };
        let place = place_of(position, piece, mv.from);
        // No notation counts past five pieces, or counts any but soldiers. Only Jieqi has such crowds.
        let is_counted = matches!(place, Some(Place::Middle | Place::Nth(_)));
        if is_counted && kind != Kind::Soldier || matches!(place, Some(Place::Nth(6..))) {
            return None;
        }
        let file = place.is_none().then(|| file_number(side, mv.from));
        Some((Self { kind, place, file, direction, number }, side))
    }

    /// The same description of `mv`, but soldiers are not counted from one file to the next.
    pub(super) fn counted_along_file(self, position: &Position, mv: Move) -> Self {
        let (Some(Place::Nth(_)), Some(piece)) = (self.place, position.piece_at(mv.from)) else {
            return self;
        };
        let mut file = troop(position, piece);
        file.retain(|at| at.file() == mv.from.file());
        let ahead = file.iter().take_while(|&&at| at != mv.from).count();
        let place = match (ahead, file.len().saturating_sub(ahead + 1)) {
            (0, _) => Place::Front,
            (_, 0) => Place::Rear,
            (ahead, behind) if ahead == behind => Place::Middle,
            _ => Place::Nth(ahead as u8 + 1),
        };
        let file = (file.len() < 4).then(|| file_number(piece.side, mv.from));
        Self { place: Some(place), file, ..self }
    }

    /// The same, but naming the file of `from` and not the piece's place on it.
    pub(super) fn by_file(self, side: Side, from: Square) -> Self {
        Self { place: None, file: Some(file_number(side, from)), ..self }
    }

    /// Every move that fits, legal or not.
    pub(super) fn candidates(&self, position: &Position) -> Candidates {
        let side = position.turn();
        let troop = troop(position, Piece::new(side, self.kind));
        let mut moves = Candidates::new();
        let mut counted = 0;
        for file in files(&troop) {
            if self.file.is_some_and(|number| number != file_number(side, file[0])) {
                continue;
            }
            let movers = match self.place {
                None => file,
                Some(_) if file.len() == 1 => continue,
                Some(Place::Front) => &file[..1],
                Some(Place::Rear) => &file[file.len() - 1..],
                Some(Place::Middle) if file.len() % 2 == 1 => &file[file.len() / 2..][..1],
                Some(Place::Middle) => &file[1..file.len() - 1],
                Some(Place::Nth(nth)) => {
                    let index = usize::from(nth).checked_sub(counted + 1);
                    index.and_then(|index| file.get(index..=index)).unwrap_or_default()
                }
            };
            counted += file.len();
            let reach = |&from: &Square| Some(Move::new(from, self.target(side, from)?));
            moves.extend(movers.iter().filter_map(reach));
        }
        moves
    }

    fn target(&self, side: Side, from: Square) -> Option<Square> {
        let named_file = if side == Side::Red { 9 - self.number } else { self.number - 1 };
        let (file, ranks) = match (slant(self.kind), self.direction) {
            (None, Direction::Sideways) => (named_file, 0),
            (None, _) => (from.file(), self.number),
            (Some(_), Direction::Sideways) => return None,
            (Some(span), _) => (named_file, span.checked_sub(named_file.abs_diff(from.file()))?),
        };
        let rises = (self.direction == Direction::Forward) == (side == Side::Red);
        Square::new(file, if rises { from.rank() + ranks } else { from.rank().checked_sub(ranks)? })
    }
}

/// Files plus ranks in one move of a piece that never moves along a line.
fn slant(kind: Kind) -> Option<u8> {
    match kind {
        Kind::Advisor => Some(2),
        Kind::Horse => Some(3),
        Kind::Elephant => Some(4),
        _ => None,
    }
}

fn file_number(side: Side, square: Square) -> u8 {
    if side == Side::Red { 9 - square.file() } else { square.file() + 1 }
}

fn troop(position: &Position, Piece { side, kind }: Piece) -> Troop {
    let mut troop: Troop = position.pieces(side, kind).take(10).collect();
    troop.sort_unstable_by_key(|&at| (file_number(side, at), Reverse(at.relative_to(side).rank())));
    troop
}

fn files(troop: &[Square]) -> impl Iterator<Item = &[Square]> {
    troop.chunk_by(|a, b| a.file() == b.file())
}

fn place_of(position: &Position, piece: Piece, square: Square) -> Option<Place> {
    // For these the direction already tells which of two moves, unless they can go anywhere.
    if matches!(piece.kind, Kind::Advisor | Kind::Elephant) && position.covers().is_none() {
        return None;
    }
    let troop = troop(position, piece);
    let stacked: Troop = files(&troop).filter(|file| file.len() > 1).flatten().copied().collect();
    Some(match (stacked.iter().position(|&at| at == square)?, stacked.len()) {
        (index, 4..) => Place::Nth(index as u8 + 1),
        (0, _) => Place::Front,
        (1, 3) => Place::Middle,
        _ => Place::Rear,
    })
}

/// A file or a distance in Arabic numerals.
pub(super) fn digit(c: char) -> Option<u8> {
    matches!(c, '1'..='9').then(|| c as u8 - b'0')
}
