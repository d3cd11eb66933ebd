//! A line of play with its positions, in which a piece can be followed.

use xiangqi_rules::{Move, Piece, Position, Side, Square};

/// A search's line is less and less sure, so nothing is concluded from its later moves.
const LONGEST: usize = 12;

/// A ply is an index into the moves, and also names the position before that move.
pub(crate) struct Variation {
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Variation {
    pub(crate) fn new(start: &Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let moves = Vec::from_iter(moves.into_iter().take(LONGEST));
        let mut positions = vec![*start];
        for &mv in &moves {
            positions.push(positions[positions.len() - 1].after(mv));
        }
        Self { positions, moves }
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    /// The position after so many plies, or else the last.
    pub(crate) fn at(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.len())]
    }

    pub(crate) fn get(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied()
    }

    /// The plies before `end` at which `side` moves, with those moves.
    pub(crate) fn moves_of(&self, side: Side, end: usize) -> impl Iterator<Item = (usize, Move)> {
        let all = self.moves.iter().copied().enumerate().take(end);
        all.filter(move |&(ply, _)| self.positions[ply].turn() == side)
    }

    pub(crate) fn taken(&self, ply: usize) -> Option<Piece> {
        self.at(ply).piece_at(self.get(ply)?.to)
    }

    /// How many checks `side` gives before `end`.
    pub(crate) fn checks_by(&self, side: Side, end: usize) -> usize {
        self.moves_of(side, end).filter(|&(ply, _)| self.at(ply + 1).is_check()).count()
    }

    /// Where the piece that starts on `square` stands at `ply`, unless it has been taken.
    pub(crate) fn follow(&self, mut square: Square, ply: usize) -> Option<Square> {
        for mv in self.moves.iter().take(ply) {
            if mv.to == square {
                return None;
            }
            if mv.from == square {
                square = mv.to;
            }
        }
        Some(square)
    }

    /// Where the piece that stands on `square` at `ply` started.
    pub(crate) fn origin(&self, square: Square, ply: usize) -> Square {
        let earlier = self.moves.iter().take(ply).rev();
        earlier.fold(square, |square, mv| if mv.to == square { mv.from } else { square })
    }
}
