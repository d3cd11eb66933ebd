//! One move of a score sheet, and how far a run of them can be played.

use xiangqi_rules::{Move, Position, RuleSet};

use crate::NodeId;
use crate::notation::{Candidates, Dialect, MoveError, Written};

/// How often a run may go back to try the other of two pieces that fit a move.
const SECOND_TRIES: usize = 32;

/// A move as it is written. What it means depends on the moves before it.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) written: Written,
    pub(super) dialect: Dialect,
    pub(super) notes: LineNotes,
}

/// What stays with a line when its move is replaced.
#[derive(Clone, Default)]
pub(super) struct LineNotes {
    pub(super) comment: String,
    pub(super) glyphs: Vec<u8>,
    /// The variations in its place, as nodes of the record that the sheet was made from.
    pub(super) variations: Vec<NodeId>,
}

impl Line {
    pub(super) fn new(text: String, dialect: Dialect) -> Self {
        Self { written: Written::read(&text), text, dialect, notes: LineNotes::default() }
    }

    pub(super) fn moves(
        &self,
        position: &Position,
        rules: RuleSet,
    ) -> Result<Candidates, MoveError> {
        self.written.legal_moves(position, rules, self.dialect)
    }
}

/// The moves of as many of `lines` as can be played. Of two pieces that fit a move, it takes the one
/// that lets the most be played.
pub(super) fn longest_run(start: Position, rules: RuleSet, lines: &[Line]) -> Vec<Move> {
    let (mut position, mut run, mut longest) = (start, Vec::new(), Vec::new());
    let mut untried: Vec<(usize, Position, Move)> = Vec::new();
    for _ in 0..=SECOND_TRIES {
        while let Some(Ok(moves)) = lines.get(run.len()).map(|line| line.moves(&position, rules)) {
            untried.extend(moves[1..].iter().rev().map(|&other| (run.len(), position, other)));
            position.play(moves[0]);
            run.push(moves[0]);
        }
        if run.len() > longest.len() {
            longest.clone_from(&run);
        }
        let Some((length, before, other)) = untried.pop().filter(|_| run.len() < lines.len())
        else {
            break;
        };
        run.truncate(length);
        run.push(other);
        position = before.after(other);
    }
    longest
}
