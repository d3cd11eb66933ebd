//! The strengths of the built-in engine.

use std::fmt;
use std::str::FromStr;

use crate::calibration::RUNGS;
use crate::search::Style;

/// A strength from 1, for a child's first win, to 12. Levels count nodes, not time, so each plays
/// the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// A [`Level`] holds its number times this.
const TENTHS: u8 = 10;

/// Nodes, depth, the percentage of replies overlooked, and misjudgement in centipawns. The rungs are
/// about 250 Elo apart, and [`RUNGS`] says where on them each level stands.
const LADDER: [(u32, u32, u32, u32); 12] = [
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
const OPENING_VARIETY: i32 = 20;
const OPENING_MOVES: u32 = 5;

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(TENTHS);
    /// Level 12.
    pub const STRONGEST: Self = Self(RUNGS.len() as u8 * TENTHS);
    /// Above the twelve, with no failings. It searches on every core, for as long as its clock
    /// allows or for three seconds, so its strength depends on the machine.
    pub const FULL: Self = Self(u8::MAX);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= RUNGS.len() as u8 { Some(Self(number * TENTHS)) } else { None }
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
        if self.0 > Self::STRONGEST.0 { RUNGS.len() as u8 } else { self.0 / TENTHS }
    }

    /// [`Self::number`] with its tenths.
    pub fn strength(self) -> f64 {
        f64::from(self.min(Self::STRONGEST).0) / f64::from(TENTHS)
    }

    pub(crate) fn style(self, move_number: u32, seed: u64) -> Style {
        if self == Self::FULL {
            return Style::default();
        }
        let (index, tenths) = (usize::from(self.number()) - 1, i32::from(self.0 % TENTHS));
        let (below, above) = (RUNGS[index], RUNGS[(index + 1).min(RUNGS.len() - 1)]);
        let style = style_at(below + (above - below) * tenths / 10, seed);
        let variety = if move_number <= OPENING_MOVES { OPENING_VARIETY } else { 0 };
        Style { misjudgement: style.misjudgement.max(variety), ..style }
    }
}

/// The failings at a height on the ladder, in hundredths of a rung. Past either end, the last step
/// goes on.
fn style_at(height: i32, seed: u64) -> Style {
    let rung = (height / 100).clamp(1, LADDER.len() as i32 - 1);
    let (below, above) = (LADDER[rung as usize - 1], LADDER[rung as usize]);
    let share = f64::from(height - 100 * rung) / 100.0;
    let blend = |below: u32, above: u32| {
        (f64::from(below) * (1.0 - share) + f64::from(above) * share).round().max(0.0)
    };
    // Strength grows with the ratio of the nodes, not with their difference.
    let nodes = f64::from(below.0) * (f64::from(above.0) / f64::from(below.0)).powf(share);
    Style {
        nodes: Some(nodes.round() as u64),
        // Depth has no fractions, so some moves get the greater one.
        depth: Some(if ((seed % 100) as f64) < share * 100.0 { above.1 } else { below.1 }),
        oversight: blend(below.2, above.2) as u32,
        misjudgement: blend(below.3, above.3) as i32,
        seed,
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

#[cfg(test)]
mod tests {
    use super::{RUNGS, style_at};

    #[test]
    fn each_level_stands_above_the_one_before() {
        assert!(RUNGS.is_sorted_by(|lower, higher| lower < higher), "{RUNGS:?}");
    }

    #[test]
    fn the_ladder_has_steps_between_its_rungs_and_past_its_ends() {
        let at = |height| {
            let style = style_at(height, 0);
            (style.nodes.unwrap(), style.oversight, style.misjudgement)
        };
        assert_eq!(at(80), (95, 90, 403));
        assert_eq!(at(100), (100, 85, 372));
        assert_eq!(at(1150), (71_414, 0, 0));
        assert_eq!(at(1200), (170_000, 0, 0));
        assert_eq!(at(1210), (202_200, 0, 0));
    }
}
