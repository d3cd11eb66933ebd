//! How a game ended.
#![expect(missing_docs, reason = "strum writes `into_str` without any")]

use std::fmt;

use crate::Side;

/// What ended a game. It parses from its [`Self::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[non_exhaustive]
pub enum Ending {
    /// The loser is in check and has no legal move.
    Checkmate,
    /// The loser is not in check and has no legal move.
    Stalemate,
    /// Under the capture rules, the loser's general was taken.
    GeneralCaptured,
    /// The loser repeated by checking on every move.
    PerpetualCheck,
    /// The loser repeated by chasing on every move.
    PerpetualChase,
    /// The loser repeated by threats of mate, or by a mix of checks, mate threats and chases.
    PerpetualAttack,
    /// Red would not vary from a repetition in the first 25 rounds.
    EarlyRepetition,
    /// A position stood as often as the arbiter allows, and neither side was more to blame.
    Repetition,
    /// The arbiter's limit of plies passed without a capture.
    MoveLimit,
    /// Neither side has a piece that can give check.
    InsufficientMaterial,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Timeout,
    /// The players agreed to a draw.
    Agreement,
}

impl Ending {
    /// A stable name for programs, like `perpetual-check`.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// The result of a game with its reason. It prints like `red-wins checkmate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// What ended the game.
    pub ending: Ending,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Side, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    /// A draw.
    pub const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }

    /// `red-wins`, `black-wins` or `draw`.
    pub const fn result_name(self) -> &'static str {
        match self.winner {
            Some(Side::Red) => "red-wins",
            Some(Side::Black) => "black-wins",
            None => "draw",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.result_name(), self.ending.name())
    }
}
