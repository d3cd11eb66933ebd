//! The games that are played on this board. Each but ordinary Xiangqi has its own module.

mod capture;

use crate::{Bitboard, Fault, Kind, Move, MoveList, Position, Refusal, Setup, Square};

/// Which positions and moves are legal. It parses from its name in lower case.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    /// The ordinary game, which is what [`Position`]'s own methods play.
    #[default]
    Xiangqi,
    /// As children play: check may be ignored, a general takes the other along an open file, and
    /// the game is won by taking the general or leaving the opponent without a move.
    Capture,
}

impl Variant {
    /// The position that `setup` shows, if it can arise in this variant.
    pub fn position(self, setup: &Setup) -> Result<Position, Fault> {
        match self {
            Self::Xiangqi => setup.position(),
            Self::Capture => capture::position(setup),
        }
    }

    /// Accepts a move that is legal in this variant, or says why it is not.
    pub fn check_move(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        match self {
            Self::Xiangqi => position.check_move(mv),
            Self::Capture => capture::check_move(position, mv),
        }
    }

    /// Where the piece on `from` may go.
    pub fn destinations(self, position: &Position, from: Square) -> Bitboard {
        (position.reach(from) | position.by_kind(Kind::General))
            .filter(|&to| self.check_move(position, Move::new(from, to)).is_ok())
            .collect()
    }

    /// Every move that [`Self::check_move`] accepts, by origin and then by destination.
    pub fn legal_moves(self, position: &Position) -> MoveList {
        let moves_from =
            |from| self.destinations(position, from).map(move |to| Move::new(from, to));
        position.by_side(position.turn()).flat_map(moves_from).collect()
    }

    /// Counts the legal sequences of `depth` plies.
    pub fn perft(self, position: &Position, depth: u8) -> u64 {
        // Ordinary Xiangqi has a much faster generator of its own.
        if self == Self::Xiangqi || depth == 0 {
            return position.perft(depth);
        }
        let moves = self.legal_moves(position);
        moves.into_iter().map(|mv| self.perft(&position.after(mv), depth - 1)).sum()
    }
}
