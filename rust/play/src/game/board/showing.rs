//! What a board has to show.

use xiangqi_rules::{Bitboard, Forfeit, Move, Position, Setup};

use super::{Board, Marks};
use crate::game::table::Table;
use crate::input::diagram::Diagram;
use crate::input::hand::Hand;

impl Board {
    /// The game, with its players and clocks.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The diagram shown in place of the game, if any.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.diagram.as_ref()
    }

    /// The selection and the cursor.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Arrows, rings and the last refusal.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// For drawing arrows and rings.
    pub fn marks_mut(&mut self) -> &mut Marks {
        &mut self.marks
    }

    /// Whether the players have paused the game.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The number of moves that lead to the position on show.
    pub fn viewed_plies(&self) -> usize {
        self.viewed.unwrap_or(self.table.game.moves().len())
    }

    /// The game's position on show, whether or not a diagram hides it.
    pub fn position(&self) -> &Position {
        &self.table.game.positions()[self.viewed_plies()]
    }

    /// The stones on show.
    pub fn setup(&self) -> Setup {
        self.diagram.map_or_else(|| self.position().setup(), |diagram| diagram.setup)
    }

    /// The move that led to the position on show, and the position it was made in.
    pub fn last_move(&self) -> Option<(Move, &Position)> {
        let ply = self.viewed_plies().checked_sub(1).filter(|_| self.diagram.is_none())?;
        Some((self.table.game.moves()[ply], &self.table.game.positions()[ply]))
    }

    /// Whether the position on show is a check.
    pub fn is_check(&self) -> bool {
        let position = self.position();
        let general = position.piece_at(position.general(position.turn()));
        let stands = general.is_some_and(|piece| piece.side == position.turn());
        self.diagram.is_none() && stands && position.is_check()
    }

    /// Every move that [`Self::play`] would accept.
    pub fn legal_moves(&self) -> Vec<Move> {
        let game = &self.table.game;
        let is_open = self.diagram.is_none() && self.table.outcome().is_none();
        let own = game.position().by_side(self.table.turn()).filter(|_| is_open);
        own.flat_map(|from| game.destinations(from).map(move |to| Move::new(from, to))).collect()
    }

    /// Where the selected stone may go.
    pub fn destinations(&self) -> Bitboard {
        let selected = self.hand.selected().filter(|_| self.diagram.is_none());
        selected.map_or(Bitboard::EMPTY, |from| self.table.game.destinations(from))
    }

    /// A forfeit by repetition that has just happened, or will after so many more cycles.
    pub fn forfeit(&self) -> Option<(Forfeit, usize)> {
        let is_live = self.viewed.is_none() && self.diagram.is_none();
        let game = &self.table.game;
        let is_judged = is_live && !self.table.plays_on && self.table.declared.is_none();
        is_judged.then(|| game.looming_forfeit().or_else(|| Some((game.forfeit()?, 0)))).flatten()
    }
}
