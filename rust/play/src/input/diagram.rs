//! Arranging stones freely, as the position editor does.

use xiangqi_rules::{Bitboard, Piece, Setup, Square};

use super::hand::Intent;

/// What a tap on the board does to a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Picks a stone up and puts it down anywhere.
    #[default]
    Move,
    /// Nothing: the diagram is only on show.
    Look,
    /// Takes a stone off.
    Erase,
    /// Puts this piece down, or takes it off if it is there already.
    Place(Piece),
}

/// An arrangement that need not be possible.
#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    /// The stones and the side to move.
    pub setup: Setup,
    /// What a tap does.
    pub tool: Tool,
}

impl Diagram {
    pub(crate) fn movable(&self) -> Bitboard {
        self.setup.pieces().map(|(square, _)| square).filter(|_| self.tool == Tool::Move).collect()
    }

    pub(crate) fn apply(&mut self, intent: Intent) {
        match (intent, self.tool) {
            (Intent::Move(mv), _) => {
                self.setup.set(mv.to, self.setup.piece_at(mv.from));
                self.setup.set(mv.from, None);
            }
            (Intent::Touch(square), Tool::Place(piece)) => self.place(piece, square),
            (Intent::Touch(square), Tool::Erase) => self.setup.set(square, None),
            (Intent::Touch(_), Tool::Move | Tool::Look) => {}
        }
        (self.setup.quiet_plies, self.setup.move_number) = (0, 1);
    }

    fn place(&mut self, piece: Piece, square: Square) {
        let was_there = self.setup.piece_at(square) == Some(piece);
        // Placing a general again can only mean moving it.
        if piece.kind.starting_count() == 1 {
            self.setup.board =
                self.setup.board.map(|other| other.filter(|&standing| standing != piece));
        }
        self.setup.set(square, (!was_there).then_some(piece));
    }
}
