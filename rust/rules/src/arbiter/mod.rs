//! The rule books that end a game by repetition or by a move limit. Each has its own module.

mod forfeit;
mod move_limit;
mod wxf;

use crate::Position;
pub use forfeit::{Attack, Forfeit, Offence};
pub use move_limit::MoveLimit;

/// The rule book that judges repetitions and sets the move limit. It parses from its name in lower
/// case.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Arbiter {
    /// The World Xiangqi Federation's rules.
    #[default]
    Wxf,
}

impl Arbiter {
    /// Who loses by a repetition, or `None` for a draw. `positions` follow one another by legal
    /// moves, from an earlier occurrence of the last one.
    pub fn judge_repetition(self, positions: &[Position]) -> Option<Forfeit> {
        match self {
            Self::Wxf => wxf::judge_repetition(positions),
        }
    }

    /// The count toward this rule book's move limit, for a game that begins at `start`.
    pub(crate) fn move_limit(self, start: &Position) -> MoveLimit {
        let plies = match self {
            Self::Wxf => wxf::MOVE_LIMIT,
        };
        MoveLimit::new(plies, start.quiet_plies())
    }
}
