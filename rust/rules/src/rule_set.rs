//! The two parameters of a game: its variant and its arbiter.

use std::str::FromStr;

use crate::variant::jieqi;
use crate::{Arbiter, MoveLimit, Position, Variant};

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
    /// Ordinary Xiangqi, judged by the Chinese national rules.
    pub const CHINESE: Self = Self::new(Variant::Xiangqi, Arbiter::Chinese);
    /// Jieqi, whose repetitions are judged as the World Xiangqi Federation's rules judge them.
    pub const JIEQI: Self = Self { variant: Variant::Jieqi, arbiter: Arbiter::Wxf };
    /// Every set of rules that there is.
    pub const ALL: [Self; 4] = [Self::STANDARD, Self::CAPTURE, Self::CHINESE, Self::JIEQI];

    /// `variant` judged by `arbiter`. Only ordinary Xiangqi has a choice; the others ignore it.
    pub const fn new(variant: Variant, arbiter: Arbiter) -> Self {
        match variant {
            Variant::Xiangqi => Self { variant, arbiter },
            Variant::Capture => Self::CAPTURE,
            Variant::Jieqi => Self::JIEQI,
        }
    }

    /// Which positions and moves are legal.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The rule book, unless repetition, the move limit and bare material never end the game.
    pub const fn arbiter(self) -> Option<Arbiter> {
        match self.variant {
            Variant::Xiangqi | Variant::Jieqi => Some(self.arbiter),
            Variant::Capture => None,
        }
    }

    /// The count toward the move limit, for a game that begins at `start`.
    pub(crate) fn move_limit(self, start: &Position) -> MoveLimit {
        let plies = match self.variant {
            Variant::Xiangqi | Variant::Capture => self.arbiter.move_limit(),
            Variant::Jieqi => jieqi::MOVE_LIMIT,
        };
        MoveLimit::new(plies, start.quiet_plies())
    }

    /// A stable name for programs and saved files: `standard`, `capture`, `chinese` or `jieqi`.
    pub const fn name(self) -> &'static str {
        match (self.variant, self.arbiter) {
            (Variant::Xiangqi, Arbiter::Wxf) => "standard",
            (Variant::Xiangqi, Arbiter::Chinese) => "chinese",
            (Variant::Capture, _) => "capture",
            (Variant::Jieqi, _) => "jieqi",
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
