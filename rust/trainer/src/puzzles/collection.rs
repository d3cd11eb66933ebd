//! The table of puzzles, and what it still lacks.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use xiangqi_coach::Tactic;

use super::puzzle::{DEFENCE, Goal, HEADER, Puzzle};

/// In hundredths of `--each`: the mates and the gains to find, by the solver's moves.
const SHARES: [[usize; 5]; 2] = [[170, 210, 200, 70, 10], [220, 100, 20, 0, 0]];
/// Games give too few of these by themselves.
const RARE_TACTICS: [Tactic; 4] =
    [Tactic::Fork, Tactic::Pin, Tactic::CannonScreen, Tactic::TrappedPiece];

pub(super) struct Collection {
    pub(super) puzzles: Vec<Puzzle>,
    each: usize,
    /// How many more are wanted of each rare theme.
    rare: HashMap<&'static str, usize>,
}

impl Collection {
    pub(super) fn read(path: &Path, each: usize, each_theme: usize) -> Result<Self> {
        let text = if path.exists() { std::fs::read_to_string(path)? } else { String::new() };
        let themes = RARE_TACTICS.map(Tactic::name).into_iter().chain([DEFENCE]);
        let rare = themes.map(|theme| (theme, each_theme)).collect();
        let mut collection = Self { puzzles: Vec::new(), each, rare };
        for (row, number) in text.lines().zip(1..).skip(1) {
            collection.add(Puzzle::from_row(row).with_context(|| format!("line {number}"))?);
        }
        Ok(collection)
    }

    pub(super) fn add(&mut self, puzzle: Puzzle) {
        for theme in puzzle.themes() {
            if let Some(wanted) = self.rare.get_mut(theme.as_str()) {
                *wanted = wanted.saturating_sub(1);
            }
        }
        self.puzzles.push(puzzle);
    }

    pub(super) fn wants(&self, new: &Puzzle) -> bool {
        let is_rare = || new.themes().iter().any(|theme| self.wants_theme(theme));
        (self.wanted(new.goal, new.moves()) > 0 || is_rare()) && !new.hides_its_point()
    }

    pub(super) fn wants_theme(&self, theme: &str) -> bool {
        self.rare.get(theme).is_some_and(|&wanted| wanted > 0)
    }

    pub(super) fn wants_rare_tactics(&self) -> bool {
        RARE_TACTICS.iter().any(|tactic| self.wants_theme(tactic.name()))
    }

    /// How many mates and gains of any theme are wanted.
    pub(super) fn missing_common(&self) -> usize {
        (1..=5).map(|moves| self.wanted(Goal::Mate, moves) + self.wanted(Goal::Gain, moves)).sum()
    }

    pub(super) fn missing(&self) -> usize {
        self.missing_common() + self.rare.values().sum::<usize>()
    }

    pub(super) fn write(&mut self, path: &Path) -> Result<()> {
        self.puzzles.sort_by_key(|puzzle| (puzzle.rating, puzzle.line.len(), puzzle.start.key()));
        let rows: String = self.puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        crate::files::replace(path, format!("{HEADER}\n{rows}").as_bytes())
    }

    fn wanted(&self, goal: Goal, moves: usize) -> usize {
        let Some(shares) = SHARES.get(goal as usize) else { return 0 };
        let is_alike = |puzzle: &&Puzzle| puzzle.goal == goal && puzzle.moves() == moves;
        let have = self.puzzles.iter().filter(is_alike).count();
        (shares[moves - 1] * self.each).div_ceil(100).saturating_sub(have)
    }
}
