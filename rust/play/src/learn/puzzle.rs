//! Puzzles: the built-in ones, a player's own compositions, and mistakes to retry.

use std::sync::LazyLock;
use std::time::Instant;

use xiangqi_records::Record;
use xiangqi_rules::{Fault, Game, Move, RuleSet, Setup, Side};

use super::goal::Goal;
use super::judge::{Judge, Ruling, Verdict};
use crate::job::Job;

/// A position with a task.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// A name under which progress is saved.
    pub id: String,
    /// The task.
    pub goal: Goal,
    /// From 1 to 5, or 0 if unknown.
    pub grade: u8,
    /// The play that leads to the puzzle's position.
    pub game: Game,
    /// A known solution, perhaps empty.
    pub line: Vec<Move>,
    /// The mistake that was made here, if the puzzle comes from a review.
    pub played: Option<Move>,
}

impl Puzzle {
    /// The puzzles that ship with the game, easiest first.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| TABLE.lines().skip(1).filter_map(Puzzle::from_row).collect());
        &ALL
    }

    fn from_row(row: &str) -> Option<Self> {
        let [id, goal, grade, fen, line] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            id: id.to_owned(),
            goal: if goal == "mate" { Goal::Mate } else { Goal::Gain },
            grade: grade.parse().ok()?,
            game: Game::new(fen.parse().ok()?, RuleSet::Standard),
            line: line.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?,
            played: None,
        })
    }

    /// A composition: the record's start, with its main line as the known solution.
    pub fn from_record(record: &Record) -> Result<Self, Fault> {
        let start = record.start().diagram_position()?;
        let win = if start.turn() == Side::Red { "1-0" } else { "0-1" };
        Ok(Self {
            id: composition_id(record.start()),
            goal: if record.tags().get("Result") == Some(win) { Goal::Win } else { Goal::Outplay },
            grade: 0,
            game: Game::new(start, RuleSet::Standard),
            line: record.main_line().filter_map(|node| record.move_at(node)).collect(),
            played: None,
        })
    }

    /// The solver's moves in the known solution.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

/// The position itself, so that progress outlives any change of hash or of file.
pub(crate) fn composition_id(start: &Setup) -> String {
    let start = Setup { quiet_plies: 0, move_number: 1, ..*start };
    start.to_string().trim_end_matches(" - - 0 1").to_owned()
}

const TABLE: &str = include_str!("../../data/puzzles.tsv");

/// Someone's go at a puzzle.
#[derive(Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    line: Vec<Move>,
    pending: Option<(Move, Job<Ruling>)>,
    /// When the move being judged was made on a board.
    pub(super) moved_at: Option<Instant>,
}

impl Attempt {
    /// Starts at the puzzle's position.
    pub fn new(puzzle: Puzzle) -> Self {
        let (game, line) = (puzzle.game.clone(), puzzle.line.clone());
        Self { puzzle, game, line, pending: None, moved_at: None }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The game with the accepted moves and their replies.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A move that would be accepted, if one is known.
    pub fn hint(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// Has `mv` judged in the background.
    pub fn submit(&mut self, mv: Move) {
        let (goal, game, line) = (self.puzzle.goal, self.game.clone(), self.line.clone());
        let made = (game.moves().len() - self.puzzle.game.moves().len()) / 2;
        let moves_left = self.puzzle.moves().saturating_sub(made);
        let job = Job::start(move |watch| {
            Judge { goal, game: &game, line: &line, moves_left, watch }.rule_on(mv)
        });
        self.pending = Some((mv, job));
    }

    /// The verdict on the submitted move, once it is in.
    pub fn poll(&mut self) -> Option<Verdict> {
        let (mv, job) = self.pending.take_if(|(_, job)| job.is_finished())?;
        let (verdict, line) = job.finish().unwrap_or((Verdict::Wrong, Vec::new()));
        let reply = match verdict {
            Verdict::Wrong | Verdict::Slow => return Some(verdict),
            Verdict::Right(reply) | Verdict::Lost(reply) => Some(reply),
            Verdict::Solved(reply) => reply,
        };
        for accepted in [mv].into_iter().chain(reply) {
            self.game.play_on(accepted).ok()?;
        }
        self.line = line;
        Some(verdict)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_a_puzzle_whose_line_is_legal() {
        let puzzles = Puzzle::built_in();
        assert_eq!(puzzles.len(), TABLE.lines().count() - 1);
        assert!(puzzles.len() >= 300);
        for puzzle in puzzles {
            let mut game = puzzle.game.clone();
            puzzle.line.iter().for_each(|&mv| game.play(mv).expect(&puzzle.id));
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            assert_eq!(
                winner == Some(puzzle.game.position().turn()),
                puzzle.goal == Goal::Mate,
                "{}",
                puzzle.id
            );
        }
    }
}
