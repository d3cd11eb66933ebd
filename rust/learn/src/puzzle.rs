//! Puzzles: the built-in ones, a player's own compositions, and mistakes to retry.

use xiangqi_records::Record;
use xiangqi_rules::{Fault, Game, Move, RuleSet, Setup, Side};

/// What the solver must do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    /// Mate within [`Puzzle::moves`] moves.
    Mate,
    /// Win material.
    Gain,
    /// Stop a threat of mate, with one move.
    Defend,
    /// Find one good move.
    #[default]
    Improve,
    /// Win against the engine.
    Win,
    /// Win or draw against the engine, where a composition does not say which is possible.
    Outplay,
}

/// A position with a task.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzle {
    /// A name under which progress is saved. Without one, none is.
    pub id: String,
    /// The task.
    pub goal: Goal,
    /// From 1 to 5, or 0 if unknown.
    pub grade: u8,
    /// The difficulty of a built-in puzzle, on the scale of the levels.
    pub rating: Option<u32>,
    /// The themes and patterns of a built-in puzzle, between spaces.
    pub themes: &'static str,
    /// The play that leads to the puzzle's position.
    pub game: Game,
    /// A known solution, perhaps empty.
    pub line: Vec<Move>,
    /// The mistake that was made here, if the puzzle comes from a review.
    pub played: Option<Move>,
}

impl Puzzle {
    /// The game's position again, in which `played` was a mistake.
    pub fn retry(game: Game, played: Move, best: Move) -> Self {
        Self {
            goal: Goal::Improve,
            game,
            line: vec![best],
            played: Some(played),
            ..Self::default()
        }
    }

    /// A composition: the record's start, with its main line as the known solution.
    pub fn from_record(record: &Record) -> Result<Self, Fault> {
        let start = record.start().diagram_position()?;
        let win = if start.turn() == Side::Red { "1-0" } else { "0-1" };
        Ok(Self {
            id: composition_id(record.start()),
            goal: if record.tags().get("Result") == Some(win) { Goal::Win } else { Goal::Outplay },
            game: Game::new(start, RuleSet::STANDARD),
            line: record.main_line().filter_map(|node| record.move_at(node)).collect(),
            ..Self::default()
        })
    }

    /// The solver's moves in the known solution.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

/// The id of a composition is its position, so that progress outlives any change of hash or of file.
pub fn composition_id(start: &Setup) -> String {
    let start = Setup { quiet_plies: 0, move_number: 1, ..*start };
    start.to_string().trim_end_matches(" - - 0 1").to_owned()
}
