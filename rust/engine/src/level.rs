//! The strengths of the built-in engine.

use std::fmt;
use std::str::FromStr;

use crate::search::Style;

/// A strength from 1, for a child's first win, to 12. Levels count nodes, not time, so each plays
/// the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// A [`Level`] holds its number times this.
const TENTHS: u8 = 10;

/// Nodes, depth, the percentage of replies overlooked, and misjudgement in centipawns.
const LEVELS: [(u32, u32, u32, u32); 12] = [
    (100, 1, 85, 372),
    (130, 1, 60, 215),
    (220, 2, 36, 126),
    (350, 3, 22, 84),
    (500, 4, 12, 57),
    (720, 64, 6, 38),
    (1_200, 64, 3, 27),
    (2_000, 64, 1, 18),
    (2_700, 64, 0, 14),
    (8_000, 64, 0, 7),
    (30_000, 64, 0, 0),
    (170_000, 64, 0, 0),
];

/// Enough misjudgement to choose among the sound opening moves.
const OPENING_VARIETY: u32 = 20;
const OPENING_MOVES: u32 = 5;

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(TENTHS);
    /// Level 12.
    pub const STRONGEST: Self = Self(LEVELS.len() as u8 * TENTHS);
    /// Above the twelve, with no failings. It searches on every core, for as long as its clock
    /// allows or for three seconds, so its strength depends on the machine.
    pub const FULL: Self = Self(u8::MAX);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= LEVELS.len() as u8 { Some(Self(number * TENTHS)) } else { None }
    }

    /// A strength from 1 to 12 that may lie between two levels, to the nearest tenth.
    pub fn between(strength: f64) -> Option<Self> {
        let is_on_scale =
            (Self::WEAKEST.strength()..=Self::STRONGEST.strength()).contains(&strength);
        is_on_scale.then(|| Self((strength * f64::from(TENTHS)).round() as u8))
    }

    /// The twelve levels, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::STRONGEST.number()).map(|number| Self(number * TENTHS))
    }

    /// From 1 to 12: the highest level that is no stronger.
    pub const fn number(self) -> u8 {
        if self.0 > Self::STRONGEST.0 { LEVELS.len() as u8 } else { self.0 / TENTHS }
    }

    /// [`Self::number`] with its tenths.
    pub fn strength(self) -> f64 {
        f64::from(self.min(Self::STRONGEST).0) / f64::from(TENTHS)
    }

    pub(crate) fn style(self, move_number: u32, seed: u64) -> Style {
        if self == Self::FULL {
            return Style::default();
        }
        let (index, tenths) = (usize::from(self.number()) - 1, u32::from(self.0 % TENTHS));
        let (below, above) = (LEVELS[index], LEVELS[(index + 1).min(LEVELS.len() - 1)]);
        let blend = |below, above| (below * (10 - tenths) + above * tenths + 5) / 10;
        let variety = if move_number <= OPENING_MOVES { OPENING_VARIETY } else { 0 };
        Style {
            nodes: Some(blend(below.0, above.0).into()),
            // Depth has no fractions, so some moves get the greater one.
            depth: Some(if seed % 10 < tenths.into() { above.1 } else { below.1 }),
            oversight: blend(below.2, above.2),
            misjudgement: blend(below.3, above.3).max(variety) as i32,
            seed,
        }
    }
}

impl fmt::Display for Level {
    /// Like `7`, `7.5` or `full`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::FULL { f.pad("full") } else { self.strength().fmt(f) }
    }
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}: they go from 1 to 12, and then \"full\"")]
#[non_exhaustive]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let level = if text == "full" {
            Some(Self::FULL)
        } else {
            text.parse().ok().and_then(Self::between)
        };
        level.ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}
