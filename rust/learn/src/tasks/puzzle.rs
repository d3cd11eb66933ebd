//! Solving a puzzle, with the engine judging and defending.

use xiangqi_coach::{JournalEntry, Solve};
use xiangqi_engine::Endgames;
use xiangqi_play::Job;
use xiangqi_rules::{Game, Move};

use crate::judge::Judge;
use crate::task::{Manner, Round, Task, Work};
use crate::verdict::{Ruling, Verdict};
use crate::{Exercise, Progress, Puzzle};

struct Solving {
    puzzle: Puzzle,
    today: i64,
    /// The play expected from the present position.
    line: Vec<Move>,
    moves_made: usize,
    is_in_journal: bool,
    endgames: Endgames,
}

impl Exercise {
    /// The pupil solves `puzzle`. `today` counts the player's days from 1970, for the daily streak.
    pub fn puzzle(puzzle: Puzzle, today: i64) -> Self {
        let side = puzzle.game.position().turn();
        Self::of(
            Solving {
                puzzle,
                today,
                line: Vec::new(),
                moves_made: 0,
                is_in_journal: false,
                endgames: Endgames::default(),
            },
            side,
        )
    }
}

impl Solving {
    fn mark_solved(&self, progress: &mut Progress) {
        progress.mark_done(&self.puzzle.id);
        let is_daily = Puzzle::of_day(self.today).is_some_and(|daily| daily.id == self.puzzle.id);
        if is_daily && !progress.journal().has_solved_daily(self.today) {
            progress.note(&JournalEntry::Daily { day: self.today });
        }
    }

    /// A built-in puzzle is rated. Any that goes wrong is scheduled to come back.
    fn note(&self, solve: Solve, progress: &mut Progress) {
        let id = self.puzzle.id.clone();
        if let Some(rating) = self.puzzle.rating {
            progress.note(&JournalEntry::Puzzle {
                id,
                solve,
                rating,
                themes: self.puzzle.themes.into(),
            });
        } else if self.puzzle.played.is_some() {
            progress.note(&JournalEntry::Recall { id, is_known: solve == Solve::Clean });
        } else if solve != Solve::Clean || progress.journal().solve(&id).is_some() {
            let line = Vec::from_iter(self.puzzle.line.iter().map(Move::to_string)).join(" ");
            let goal = self.puzzle.goal.to_string();
            progress.note(&JournalEntry::Composition { id, solve, goal, line });
        }
    }
}

impl Task for Solving {
    fn manner(&self) -> Manner {
        Manner {
            hints_piece_first: true,
            forgives_on_restart: false,
            plays_on: false,
            ..Manner::USUAL
        }
    }

    fn set_out(&mut self, _: &Progress) -> Work<Round> {
        (self.line, self.moves_made) = (self.puzzle.line.clone(), 0);
        Work::Done(Some(Round::of(self.puzzle.game.clone())))
    }

    fn use_endgames(&mut self, endgames: Endgames) {
        self.endgames = endgames;
    }

    fn judge(&self, game: &Game, mv: Move) -> Work<Ruling> {
        let (goal, game, line) = (self.puzzle.goal, game.clone(), self.line.clone());
        let moves_left = self.puzzle.moves().saturating_sub(self.moves_made);
        let endgames = self.endgames.clone();
        Work::Running(Job::start(move |watch| {
            Some(Judge { goal, game: &game, line: &line, moves_left, endgames, watch }.rule_on(mv))
        }))
    }

    /// The journal hears of a puzzle once: at the first wrong move, or else at the end.
    fn record(&mut self, _: &Game, ruling: &Ruling, solve: Solve, progress: &mut Progress) {
        if !ruling.moves.is_empty() {
            self.line.clone_from(&ruling.line);
            self.moves_made += 1;
        }
        if self.puzzle.id.is_empty() {
            return;
        }
        let is_solved = ruling.verdict == Verdict::Solved;
        if is_solved && self.puzzle.played.is_none() {
            self.mark_solved(progress);
        }
        if (is_solved || solve == Solve::Failed) && !self.is_in_journal {
            self.is_in_journal = true;
            self.note(solve, progress);
        }
    }

    fn hint(&mut self, _: &Game, _: &mut Progress) -> Option<Move> {
        self.line.first().copied()
    }

    fn solution(&self) -> Option<&[Move]> {
        Some(&self.line)
    }

    fn score(&self) -> (usize, usize) {
        (self.moves_made, self.puzzle.moves())
    }
}
