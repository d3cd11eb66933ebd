//! Puzzles: the built-in ones, a player's own compositions, and mistakes to retry.

use std::time::Instant;

use xiangqi_coach::{Explanation, Solve};
use xiangqi_records::Record;
use xiangqi_rules::{Fault, Game, Move, RuleSet, Setup, Side};

use super::goal::Goal;
use super::judge::{Judge, Ruling, Verdict};
use xiangqi_play::Job;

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
    /// The game's position again, in which `played` was a mistake.
    pub fn retry(game: Game, played: Move, best: Move) -> Self {
        let (id, line) = (String::new(), vec![best]);
        Self { id, goal: Goal::Improve, grade: 0, game, line, played: Some(played) }
    }

    /// A composition: the record's start, with its main line as the known solution.
    pub fn from_record(record: &Record) -> Result<Self, Fault> {
        let start = record.start().diagram_position()?;
        let win = if start.turn() == Side::Red { "1-0" } else { "0-1" };
        Ok(Self {
            id: composition_id(record.start()),
            goal: if record.tags().get("Result") == Some(win) { Goal::Win } else { Goal::Outplay },
            grade: 0,
            game: Game::new(start, RuleSet::STANDARD),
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
pub fn composition_id(start: &Setup) -> String {
    let start = Setup { quiet_plies: 0, move_number: 1, ..*start };
    start.to_string().trim_end_matches(" - - 0 1").to_owned()
}

/// The ruling on a move, and what refutes a wrong one.
type Judgement = (Ruling, Option<Explanation>);

/// Someone's go at a puzzle.
#[derive(Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    line: Vec<Move>,
    pending: Option<(Move, Job<Judgement>)>,
    /// When the move being judged was made on a board.
    pub(super) moved_at: Option<Instant>,
    /// When the reply to a wrong move was made there.
    pub(super) refuted_at: Option<Instant>,
    refutation: Option<Explanation>,
    pub(super) solve: Solve,
    pub(super) is_solved: bool,
    pub(super) is_noted: bool,
}

impl Attempt {
    /// Starts at the puzzle's position.
    pub fn new(puzzle: Puzzle) -> Self {
        let (game, line) = (puzzle.game.clone(), puzzle.line.clone());
        Self {
            puzzle,
            game,
            line,
            pending: None,
            moved_at: None,
            refuted_at: None,
            refutation: None,
            solve: Solve::Clean,
            is_solved: false,
            is_noted: false,
        }
    }

    /// How it has gone so far. Starting afresh on a board does not undo a hint or a wrong move.
    pub fn solve(&self) -> Solve {
        self.solve
    }

    /// What is wrong with the last move, if it was wrong.
    pub fn refutation(&self) -> Option<&Explanation> {
        self.refutation.as_ref()
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The game with the accepted moves and their replies.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The solver's moves that the known solution has yet to make.
    pub fn moves_left(&self) -> usize {
        let made = (self.game.moves().len() - self.puzzle.game.moves().len()) / 2;
        self.puzzle.moves().saturating_sub(made)
    }

    /// A move that would be accepted, if one is known.
    pub fn hint(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// Has `mv` judged in the background.
    pub fn submit(&mut self, mv: Move) {
        let (goal, game, line) = (self.puzzle.goal, self.game.clone(), self.line.clone());
        let moves_left = self.moves_left();
        let job = Job::start(move |watch| {
            let judge = Judge { goal, game: &game, line: &line, moves_left, watch };
            let ruling = judge.rule_on(mv);
            let refutation = (ruling.0 == Verdict::Wrong).then(|| judge.refute(mv)).flatten();
            (ruling, refutation)
        });
        self.pending = Some((mv, job));
    }

    /// The verdict on the submitted move, once it is in.
    pub fn poll(&mut self) -> Option<Verdict> {
        let (mv, job) = self.pending.take_if(|(_, job)| job.is_finished())?;
        let ((verdict, line), refutation) =
            job.finish().unwrap_or(((Verdict::Unjudged, Vec::new()), None));
        (self.refutation, self.is_solved) = (refutation, matches!(verdict, Verdict::Solved(_)));
        if matches!(verdict, Verdict::Wrong | Verdict::Lost(_)) {
            self.solve = Solve::Failed;
        }
        let reply = match verdict {
            Verdict::Wrong | Verdict::Slow | Verdict::Unjudged => return Some(verdict),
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
    fn a_move_whose_judging_fails_counts_for_nothing() {
        let [played, best] = ["a3a4", "h2e2"].map(|mv| mv.parse().unwrap());
        let mut attempt = Attempt::new(Puzzle::retry(Game::default(), played, best));
        attempt.pending = Some((best, Job::start(|_| std::panic::resume_unwind(Box::new(())))));
        let verdict = std::iter::repeat_with(|| attempt.poll()).flatten().next();
        assert_eq!((verdict, attempt.solve()), (Some(Verdict::Unjudged), Solve::Clean));
        assert!(attempt.game().moves().is_empty());
    }
}
