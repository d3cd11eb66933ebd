//! The sets of rules, and what each asks of the players.

/// Which moves are legal, and how a game ends. It parses from its [`Self::name`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// The World Xiangqi Federation's rules.
    #[default]
    Standard,
    /// As children play: check may be ignored, a general takes the other along an open file, and
    /// the game is won by taking the general or leaving the opponent without a move.
    Capture,
}

impl RuleSet {
    /// Whether a move may leave the mover's general attacked, so that a general can be taken.
    pub const fn lets_generals_fall(self) -> bool {
        match self {
            Self::Standard => false,
            Self::Capture => true,
        }
    }

    /// Whether repetition, the move limit and bare material end a game.
    pub const fn has_arbiter(self) -> bool {
        match self {
            Self::Standard => true,
            Self::Capture => false,
        }
    }

    /// A stable name for programs: `standard` or `capture`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
