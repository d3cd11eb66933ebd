//! The search for Jieqi. It is given the game as its side has seen it, so it cannot peek.
#![cfg_attr(not(feature = "training"), allow(unreachable_pub, dead_code))]

mod evaluation;
mod ordering;
mod terms;
mod tree;
mod veil;

use std::cmp::Reverse;

use xiangqi_rules::Move;

use super::Task;
use super::table::TranspositionTable;
use super::value::{INFINITE, MATE, MATE_BOUND, is_decisive, score};
use crate::{Line, Report};
pub use evaluation::JieqiWeights;
#[cfg(feature = "training")]
pub use terms::{TERMS, material_term};
use tree::Tree;

#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    /// The style's liking for the move.
    bias: i32,
    /// The value with the bias and without it, when it last beat alpha.
    rank: i32,
    value: i32,
}

pub(super) fn search(
    task: &Task,
    table: &TranspositionTable,
    progress: &mut dyn FnMut(&Report),
) -> Report {
    let mut tree = Tree::new(task, table);
    let candidate = |&mv: &Move| Candidate { mv, bias: task.style.bias(mv), rank: 0, value: 0 };
    let mut candidates = Vec::from_iter(task.moves.iter().map(candidate));
    let lines = task.limits.lines.clamp(1, candidates.len());
    let mut report = Report::new(candidates[0].mv, Vec::new());
    for depth in 1..=tree.budget.depth {
        tree.may_stop = depth > 1;
        for first in 0..lines {
            tree.aspire(&mut candidates[first..], depth);
        }
        // An unfinished iteration may have found a better move, but not a whole ranking.
        if tree.is_stopped && lines > 1 {
            break;
        }
        let ranked = if depth == 1 { candidates.len() } else { lines };
        candidates[..ranked].sort_by_key(|candidate| Reverse(candidate.rank));
        let line = |best: &Candidate| Line::new(score(best.value), tree.line_from(best.mv, depth));
        report.lines = candidates[..lines].iter().map(line).collect();
        (report.best, report.nodes, report.time) =
            (candidates[0].mv, tree.nodes, task.started.elapsed());
        if tree.is_stopped {
            break;
        }
        report.depth = depth as u32;
        progress(&report);
        let distance = MATE - candidates[0].value.abs();
        let is_old_mate = candidates[0].value.abs() >= MATE_BOUND && depth >= 2 * distance + 6;
        let is_settled = is_old_mate && lines == 1 && !task.limits.is_infinite();
        if is_settled || !tree.budget.allows_iteration(tree.nodes, 1.0) {
            break;
        }
    }
    report
}

impl Tree<'_> {
    /// Brings the best of `candidates` to the front, in a window around its last value if that holds.
    fn aspire(&mut self, candidates: &mut [Candidate], depth: i32) {
        let guess = candidates[0].rank;
        let mut margin = if depth >= 4 && !is_decisive(guess) { 40 } else { 2 * INFINITE };
        while !self.is_stopped {
            let window = ((guess - margin).max(-INFINITE), (guess + margin).min(INFINITE));
            let value = self.search_root(candidates, window, depth);
            if margin >= 2 * INFINITE || window.0 < value && value < window.1 {
                break;
            }
            margin = if margin > 500 { 2 * INFINITE } else { margin * 3 };
        }
    }

    fn search_root(
        &mut self,
        candidates: &mut [Candidate],
        (mut alpha, beta): (i32, i32),
        depth: i32,
    ) -> i32 {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let Candidate { mv, bias, .. } = candidates[index];
            // A liking counts for nothing beside a mate.
            let unbiased = |bound: i32| if is_decisive(bound) { bound } else { bound - bias };
            let (low, is_quiet) = (unbiased(alpha), self.path.position().piece_at(mv.to).is_none());
            let mut value = low + 1;
            if index > 0 && depth > 1 {
                let reduction = if is_quiet { (index.ilog2() as i32).min(depth / 3) } else { 0 };
                value = self.value_of(mv, (low, low + 1), depth - 1 - reduction, false);
                if value > low && reduction > 0 {
                    value = self.value_of(mv, (low, low + 1), depth - 1, false);
                }
            }
            if value > low {
                value = self.value_of(mv, (low, unbiased(beta).max(low + 1)), depth - 1, true);
            }
            if self.is_stopped {
                break;
            }
            let rank = if is_decisive(value) { value } else { value + bias };
            best = best.max(rank);
            if rank > alpha || depth == 1 {
                (candidates[index].rank, candidates[index].value) = (rank, value);
            }
            if rank > alpha {
                alpha = rank;
                candidates[..=index].rotate_right(1);
                if rank >= beta {
                    break;
                }
            }
        }
        best
    }

    /// `first` and the table's moves after it, up to one that turns a piece over.
    fn line_from(&mut self, first: Move, depth: i32) -> Vec<Move> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(mv) = next {
            let is_last = self.path.position().is_covered(mv.from) || line.len() >= depth as usize;
            line.push(mv);
            self.push(Some(mv));
            let goes_on = |&mv: &Move| {
                !is_last && self.path.verdict().is_none() && self.path.position().is_legal(mv)
            };
            next = self.probe().and_then(|entry| entry.mv).filter(goes_on);
        }
        line.iter().for_each(|_| self.pop());
        line
    }
}
