//! A puzzle, its grade, and its row in the table.

use std::fmt;

use xiangqi_engine::training::exchange_wins;
use xiangqi_rules::{Kind, Move, Position};

pub(super) const HEADER: &str = "id\tgoal\tgrade\tfen\tline";
pub(super) const GRADES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    Mate,
    Gain,
}

pub(super) struct Puzzle {
    pub(super) goal: Goal,
    pub(super) start: Position,
    /// Ends with the solver's move.
    pub(super) line: Vec<Move>,
}

impl Puzzle {
    /// Points for the length, and for the solver's moves that people are slow to consider.
    pub(super) fn difficulty(&self) -> usize {
        let (mut position, mut points) = (self.start, self.line.len() - 1);
        for (ply, &mv) in self.line.iter().enumerate() {
            let next = position.after(mv);
            if ply % 2 == 0 && ply + 1 < self.line.len() {
                let is_quiet = position.piece_at(mv.to).is_none() && !next.is_check();
                let is_taken = self.line[ply + 1].to == mv.to;
                points += usize::from(is_quiet)
                    + 2 * usize::from(is_taken && !exchange_wins(&position, mv, -100));
            }
            position = next;
        }
        points
    }

    pub(super) fn grade(&self) -> usize {
        (self.difficulty().div_ceil(2) + 1).min(GRADES)
    }

    pub(super) fn first_piece(&self) -> Option<Kind> {
        self.start.piece_at(self.line[0].from).map(|piece| piece.kind)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = if self.goal == Goal::Mate { "mate" } else { "gain" };
        let line: Vec<String> = self.line.iter().map(Move::to_string).collect();
        write!(
            f,
            "{:016x}\t{goal}\t{}\t{}\t{}",
            self.start.key(),
            self.grade(),
            self.start,
            line.join(" ")
        )
    }
}
