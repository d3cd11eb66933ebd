//! The rule books that end a game by repetition or by a move limit. Each has its own module.

mod chinese;
mod conduct;
mod forfeit;
mod move_limit;
mod wxf;

use crate::{Position, Side};
pub use conduct::{Conduct, Label};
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
    /// The Chinese national rules of 2020.
    Chinese,
}

impl Arbiter {
    /// Both rule books.
    pub const ALL: [Self; 2] = [Self::Wxf, Self::Chinese];

    /// Who loses by a repetition, or `None` for a draw. `positions` follow one another by legal
    /// moves, from an earlier occurrence of the last one.
    pub fn judge_repetition(self, positions: &[Position]) -> Option<Forfeit> {
        match self {
            Self::Wxf => wxf::judge_repetition(positions),
            Self::Chinese => chinese::judge_repetition(positions, chinese::Budget::FULL),
        }
    }

    /// The likely loser of such a repetition, found quickly enough for a search. Under the national
    /// rules it misses the threats that need a run of checks.
    pub fn foresee_offender(self, positions: &[Position]) -> Option<Side> {
        let forfeit = match self {
            Self::Wxf => wxf::judge_repetition(positions),
            Self::Chinese => chinese::judge_repetition(positions, chinese::Budget::GLANCE),
        };
        forfeit.map(|forfeit| forfeit.offender)
    }

    /// What this rule book makes of each move between `positions`, of which none is a capture.
    pub fn conduct(self, positions: &[Position]) -> Vec<Conduct> {
        match self {
            Self::Wxf => wxf::conduct(positions),
            Self::Chinese => chinese::conduct(positions),
        }
    }

    /// How many cycles end a game in which one side commits `offence`, or neither side does. The
    /// national rules rule after three, and give all but a perpetual check one more in which to vary.
    pub const fn cycles_allowed(self, offence: Option<Offence>) -> usize {
        match (self, offence) {
            (Self::Wxf, _) => 2,
            (Self::Chinese, Some(Offence::PerpetualCheck)) => 3,
            (Self::Chinese, _) => 4,
        }
    }

    /// Like [`Self::judge_repetition`], in a game that began at `start`.
    pub(crate) fn judge_in_game(self, start: &Position, positions: &[Position]) -> Option<Forfeit> {
        let is_early = |last: &&Position| {
            self == Self::Chinese
                && last.move_number() <= chinese::OPENING_ROUNDS
                && *start == Position::default()
        };
        let early = || positions.last().filter(is_early).map(Forfeit::for_early_repetition);
        self.judge_repetition(positions).or_else(early)
    }

    /// The plies without a capture that draw a game.
    pub(crate) const fn move_limit(self) -> u8 {
        match self {
            Self::Wxf => wxf::MOVE_LIMIT,
            Self::Chinese => chinese::MOVE_LIMIT,
        }
    }
}
