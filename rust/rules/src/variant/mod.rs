//! The games that are played on this board. Each but ordinary Xiangqi has its own module.

mod capture;
pub(crate) mod jieqi;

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
    /// All but the generals start face down and shuffled. A covered piece moves as the one that starts
    /// on its point, and is then turned over. Uncovered advisors and elephants go anywhere.
    Jieqi,
}

impl Variant {
    /// The position in which a game usually begins.
    pub fn start(self) -> Position {
        match self {
            Self::Xiangqi | Self::Capture => Position::default(),
            Self::Jieqi => {
                Position::from_checked(&jieqi::START_FEN.parse().expect("the start is valid FEN"))
            }
        }
    }

    /// The position that `setup` shows, if it can arise in this variant.
    pub fn position(self, setup: &Setup) -> Result<Position, Fault> {
        match self {
            Self::Xiangqi => setup.position(),
            Self::Capture => capture::position(setup),
            Self::Jieqi => jieqi::position(setup),
        }
    }

    /// Accepts a move that is legal in this variant, with what it reveals, or says why it is not.
    #[inline]
    pub fn check_move(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        self.check_points(position, mv)?;
        if self == Self::Jieqi || mv != mv.points() {
            jieqi::check_reveals(position, mv)?;
        }
        Ok(())
    }

    /// Like [`Self::check_move`], for a move that has yet to be told what it reveals.
    pub fn check_points(self, position: &Position, mv: Move) -> Result<(), Refusal> {
        match self {
            Self::Xiangqi | Self::Jieqi => position.check_move(mv),
            Self::Capture => capture::check_move(position, mv),
        }
    }

    /// Where the piece on `from` may go.
    pub fn destinations(self, position: &Position, from: Square) -> Bitboard {
        (position.reach(from) | position.by_kind(Kind::General))
            .filter(|&to| self.check_points(position, Move::new(from, to)).is_ok())
            .collect()
    }

    /// Every move that [`Self::check_points`] accepts, by origin and then by destination.
    pub fn legal_moves(self, position: &Position) -> MoveList {
        let moves_from =
            |from| self.destinations(position, from).map(move |to| Move::new(from, to));
        position.by_side(position.turn()).flat_map(moves_from).collect()
    }

    /// Counts the legal sequences of `depth` plies.
    pub fn perft(self, position: &Position, depth: u8) -> u64 {
        match self {
            Self::Jieqi => jieqi::perft(position, depth),
            Self::Capture if depth > 0 => {
                let moves = self.legal_moves(position);
                moves.into_iter().map(|mv| self.perft(&position.after(mv), depth - 1)).sum()
            }
            Self::Xiangqi | Self::Capture => position.perft(depth),
        }
    }

    /// Whether neither side can ever mate.
    pub(crate) fn lacks_attackers(self, position: &Position) -> bool {
        match self {
            Self::Xiangqi | Self::Capture => position.is_insufficient_material(),
            Self::Jieqi => position.occupied() == position.by_kind(Kind::General),
        }
    }
}
