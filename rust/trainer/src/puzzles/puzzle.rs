//! A puzzle, its themes, and its row in the table.

use std::fmt;

use anyhow::{Context, Result};
use xiangqi_coach::{Gain, Pattern};
use xiangqi_engine::training::exchange_wins;
use xiangqi_rules::{Move, Position};

pub(super) const HEADER: &str = "id\tgoal\tgrade\tfen\tline\trating\tthemes";
pub(super) const DEFENCE: &str = "defence";
/// The ratings at which grades 2 to 5 begin.
const GRADES: [u32; 4] = [600, 1000, 1400, 1900];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    Mate,
    Gain,
    Defend,
}

impl Goal {
    fn name(self) -> &'static str {
        match self {
            Self::Mate => "mate",
            Self::Gain => "gain",
            Self::Defend => "defend",
        }
    }
}

pub(super) struct Puzzle {
    pub(super) goal: Goal,
    pub(super) start: Position,
    /// Ends with the solver's move.
    pub(super) line: Vec<Move>,
    /// 0 until it is measured.
    pub(super) rating: u32,
}

impl Puzzle {
    pub(super) fn from_row(row: &str) -> Result<Self> {
        let fields: Vec<_> = row.split('\t').collect();
        let &[_, goal, _, fen, line] = fields.first_chunk().context("a column is missing")?;
        let mut goals = [Goal::Mate, Goal::Gain, Goal::Defend].into_iter();
        Ok(Self {
            goal: goals.find(|known| known.name() == goal).context("the goal is unknown")?,
            start: fen.parse()?,
            line: line.split(' ').map(str::parse).collect::<Result<_, _>>()?,
            rating: fields.get(5).map_or(Ok(0), |rating| rating.parse())?,
        })
    }

    pub(super) fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    pub(super) fn positions(&self) -> Vec<Position> {
        let after = self.line.iter().scan(self.start, |at, &mv| {
            at.play(mv);
            Some(*at)
        });
        [self.start].into_iter().chain(after).collect()
    }

    /// Whether it is one capture that looks like an even trade or worse.
    pub(super) fn hides_its_point(&self) -> bool {
        let is_capture = self.goal == Goal::Gain && self.moves() == 1;
        let after = self.start.after(self.line[0]);
        let is_defended = after.legal_moves().iter().any(|reply| reply.to == self.line[0].to);
        is_capture && is_defended && !exchange_wins(&self.start, self.line[0], 200)
    }

    pub(super) fn themes(&self) -> Vec<String> {
        let positions = self.positions();
        let mut themes = Vec::new();
        if self.goal == Goal::Defend {
            themes.push(DEFENCE.into());
        } else if self.goal == Goal::Mate {
            themes.push(format!("mate-in-{}", self.moves().min(4)));
            themes.extend(Pattern::of(&positions).into_iter().map(|pattern| pattern.name().into()));
        } else {
            let tactic = Gain::along(&self.start, &self.line, self.start.turn())
                .and_then(|gain| gain.tactic);
            let is_defended =
                positions[1].legal_moves().iter().any(|reply| reply.to == self.line[0].to);
            let plain = match (self.moves(), is_defended) {
                (1, false) => "loose-piece",
                (1, true) if !self.hides_its_point() => "exchange",
                _ => "combination",
            };
            themes.push(tactic.map_or(plain, |tactic| tactic.name()).into());
        }
        let is_sacrifice = |ply: usize| {
            let mv = self.line[ply];
            self.line[ply + 1].to == mv.to && !exchange_wins(&positions[ply], mv, -100)
        };
        if (0..self.line.len() - 1).step_by(2).any(is_sacrifice) {
            themes.push("sacrifice".into());
        }
        themes
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = self.goal.name();
        let grade = 1 + GRADES.partition_point(|&least| least <= self.rating);
        let line = Vec::from_iter(self.line.iter().map(Move::to_string)).join(" ");
        write!(f, "{:016x}\t{goal}\t{grade}\t{}\t{line}", self.start.key(), self.start)?;
        write!(f, "\t{}\t{}", self.rating, self.themes().join(" "))
    }
}
