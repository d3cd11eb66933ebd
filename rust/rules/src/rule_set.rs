//! The two parameters of a game: its variant and its arbiter.

use std::str::FromStr;

use crate::{Arbiter, Variant};

/// What a game is played by. It parses from its [`Self::name`].
///
/// ```
/// use xiangqi_rules::{Arbiter, RuleSet, Variant};
///
/// assert_eq!(RuleSet::new(Variant::Xiangqi, Arbiter::Wxf), RuleSet::STANDARD);
/// assert_eq!("capture".parse::<RuleSet>().unwrap().arbiter(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleSet {
    variant: Variant,
    arbiter: Arbiter,
}

impl RuleSet {
    /// Ordinary Xiangqi, judged by the World Xiangqi Federation's rules.
    pub const STANDARD: Self = Self::new(Variant::Xiangqi, Arbiter::Wxf);
    /// The children's game.
    pub const CAPTURE: Self = Self { variant: Variant::Capture, arbiter: Arbiter::Wxf };
    /// Every set of rules that there is.
    pub const ALL: [Self; 2] = [Self::STANDARD, Self::CAPTURE];

    /// `variant` judged by `arbiter`. The children's game is not judged, so it ignores `arbiter`.
    pub const fn new(variant: Variant, arbiter: Arbiter) -> Self {
        match variant {
            Variant::Xiangqi => Self { variant, arbiter },
            Variant::Capture => Self::CAPTURE,
        }
    }

    /// Which positions and moves are legal.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The rule book, unless repetition, the move limit and bare material never end the game.
    pub const fn arbiter(self) -> Option<Arbiter> {
        match self.variant {
            Variant::Xiangqi => Some(self.arbiter),
            Variant::Capture => None,
        }
    }

    /// A stable name for programs and saved files: `standard` or `capture`.
    pub const fn name(self) -> &'static str {
        match (self.variant, self.arbiter) {
            (Variant::Xiangqi, Arbiter::Wxf) => "standard",
            (Variant::Capture, _) => "capture",
        }
    }
}

/// The text names no [`RuleSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no rules called {0:?}: choose from {names:?}", names = RuleSet::ALL.map(RuleSet::name))]
pub struct UnknownRules(String);

impl FromStr for RuleSet {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let found = Self::ALL.into_iter().find(|rules| rules.name() == name);
        found.ok_or_else(|| UnknownRules(name.to_owned()))
    }
}
