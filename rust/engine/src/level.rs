//! The twelve strengths of the built-in engine.

use std::fmt;

use crate::search::Style;

/// A strength from 1, for a child's first win, to 12. Levels count nodes, not time, so each plays
/// the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// Nodes, depth, the percentage of replies overlooked, and misjudgement in centipawns.
const LEVELS: [(u64, u32, u32, i32); 12] = [
    (100, 1, 80, 260),
    (150, 1, 55, 170),
    (200, 2, 38, 130),
    (300, 2, 22, 90),
    (400, 3, 13, 62),
    (600, 4, 7, 42),
    (900, 64, 4, 30),
    (1_600, 64, 1, 22),
    (3_000, 64, 0, 12),
    (8_000, 64, 0, 6),
    (22_000, 64, 0, 0),
    (70_000, 64, 0, 0),
];

/// Enough misjudgement to choose among the sound opening moves.
const OPENING_VARIETY: i32 = 20;
const OPENING_MOVES: u32 = 5;

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 12.
    pub const STRONGEST: Self = Self(LEVELS.len() as u8);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::STRONGEST.0 { Some(Self(number)) } else { None }
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::STRONGEST.0).map(Self)
    }

    /// From 1 to 12.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self, move_number: u32, seed: u64) -> Style {
        let (nodes, depth, oversight, misjudgement) = LEVELS[usize::from(self.0 - 1)];
        let variety = if move_number <= OPENING_MOVES { OPENING_VARIETY } else { 0 };
        Style {
            nodes: Some(nodes),
            depth: Some(depth),
            oversight,
            misjudgement: misjudgement.max(variety),
            seed,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
