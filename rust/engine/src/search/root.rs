//! Iterative deepening over the moves of the root.

use std::cmp::Reverse;
use std::sync::atomic::Ordering;

use xiangqi_rules::Move;

use super::mate::MateSearch;
use super::node::{PLY, late_move_reduction};
use super::picker::Picker;
use super::searcher::Searcher;
use super::value::{INFINITE, MATE, MATE_BOUND, is_decisive, mate_at, score};
use crate::{Line, Report};

/// In a closer game, a mate that needs a quiet move is too rare to be worth a search of its own.
const LOPSIDED: i32 = 250;

struct Candidate {
    mv: Move,
    /// The style's liking for the move.
    bias: i32,
    /// The value with the bias, the value without it, and the line, when it last beat alpha.
    rank: i32,
    value: i32,
    line: Vec<Move>,
    /// A value that overshot its window comes with only the start of a line.
    is_cut_short: bool,
    /// A proven mating line, which the main search need not find again.
    mate: Option<Vec<Move>>,
    nodes: u64,
}

impl Searcher<'_> {
    pub(super) fn help(mut self) {
        self.is_helper = true;
        self.deepen(&mut |_| {});
    }

    pub(super) fn deepen(&mut self, progress: &mut dyn FnMut(&Report)) -> Report {
        let mut candidates = self.candidates();
        let lines = self.task.limits.lines.clamp(1, candidates.len());
        let (mut checks, mut threats) = (MateSearch::default(), MateSearch::with_threats());
        let mut report = Report::new(candidates[0].mv, Vec::new());
        let mut stable_for = 0;
        if !self.path.is_check() {
            let opinion = self.opinion(None);
            self.frames[0].evaluation = Some(self.adjusted(opinion));
        }
        for depth in 1..=self.budget.depth {
            self.root_depth = depth;
            let (earlier_best, earlier_value) = (candidates[0].mv, candidates[0].value);
            if depth > 3 && !self.is_helper && self.task.style.oversight == 0 {
                self.look_for_mate(&mut checks, &mut candidates);
                if candidates[0].value.abs() >= LOPSIDED {
                    self.look_for_mate(&mut threats, &mut candidates);
                }
            }
            for first in 0..lines {
                self.aspire(&mut candidates[first..], depth);
            }
            // An unfinished iteration may have found a better move, but not a whole ranking.
            if self.is_stopped && lines > 1 {
                break;
            }
            if self.is_stopped && candidates[0].is_cut_short {
                self.complete(&mut candidates[0].line);
            }
            candidates[..lines].sort_by_key(|candidate| Reverse(candidate.rank));
            let line =
                |candidate: &Candidate| Line::new(score(candidate.value), candidate.line.clone());
            report.lines = candidates[..lines].iter().map(line).collect();
            report.best = candidates[0].mv;
            if self.is_stopped {
                break;
            }
            report.depth = depth as u32;
            progress(self.stamp(&mut report));

            let best = &candidates[0];
            stable_for = if best.mv == earlier_best { stable_for + 1 } else { 0 };
            let doubt = self.doubt(best, stable_for, earlier_value);
            if self.is_settled(&candidates[..lines])
                || !self.budget.allows_iteration(self.nodes, doubt)
            {
                break;
            }
        }
        self.stamp(&mut report);
        report
    }

    fn candidates(&self) -> Vec<Candidate> {
        let position = self.path.position();
        let mut picker = Picker::new(self.remembered_move(position), None, self.earlier_places());
        picker.consult_policy(self.task.simd);
        let candidate = |mv| Candidate {
            mv,
            bias: self.task.style.bias(mv),
            rank: -INFINITE,
            value: 0,
            line: vec![mv],
            is_cut_short: false,
            mate: None,
            nodes: 0,
        };
        let ordered = std::iter::from_fn(|| picker.next(position, self.history));
        ordered.filter(|mv| self.task.moves.contains(mv)).map(candidate).collect()
    }

    /// Continues a line from the root with the table's moves, until one repeats a position.
    fn complete(&self, line: &mut Vec<Move>) {
        let mut position =
            line.iter().fold(*self.path.position(), |position, &mv| position.after(mv));
        let mut seen = vec![self.path.position().key()];
        while line.len() < self.root_depth as usize
            && !seen.contains(&position.key())
            && let Some(mv) = self.remembered_move(&position)
        {
            seen.push(position.key());
            line.push(mv);
            position = position.after(mv);
        }
    }

    fn stamp<'r>(&self, report: &'r mut Report) -> &'r Report {
        report.nodes = self.nodes + self.helped.load(Ordering::Relaxed);
        report.time = self.task.started.elapsed();
        report
    }

    /// Gives the mate search its share of the nodes, and puts a mate that it finds first.
    fn look_for_mate(&mut self, mates: &mut MateSearch, candidates: &mut [Candidate]) {
        let Some(line) = mates.resume(self) else { return };
        let value = mate_at(line.len());
        if let Some(index) = candidates.iter().position(|candidate| candidate.mv == line[0]) {
            if candidates[index].mate.as_ref().is_none_or(|known| line.len() < known.len()) {
                candidates[index].mate = Some(line.clone());
            }
            if value > candidates[0].value {
                candidates[..=index].rotate_right(1);
                (candidates[0].rank, candidates[0].value, candidates[0].line) =
                    (value, value, line);
            }
        }
    }

    /// How much more time than usual the position deserves.
    fn doubt(&self, best: &Candidate, stable_for: i32, earlier_value: i32) -> f64 {
        let effort = best.nodes as f64 / self.nodes.max(1) as f64;
        let decline = f64::from((earlier_value - best.value).clamp(0, 60)) / 100.0;
        (1.3 - 0.08 * f64::from(stable_for.min(6))) * (1.7 - effort) * (1.0 + decline)
    }

    /// Whether a search that has limits can gain nothing by reaching them.
    fn is_settled(&self, best: &[Candidate]) -> bool {
        let is_old_mate = |candidate: &Candidate| {
            candidate.value.abs() >= MATE_BOUND
                && self.root_depth >= 2 * (MATE - candidate.value.abs()) + 6
        };
        let is_forced = self.task.moves.len() == 1 && self.task.limits.clocks.is_some();
        let has_limits = !self.task.limits.is_infinite() || self.task.style.nodes.is_some();
        has_limits && (is_forced && self.root_depth >= 4 || best.iter().all(is_old_mate))
    }

    /// Aspiration windows: brings the best of `candidates` to the front.
    fn aspire(&mut self, candidates: &mut [Candidate], depth: i32) {
        let guess = candidates[0].rank;
        let mut margin =
            if depth >= 4 && !is_decisive(guess) { 11 + guess.abs() / 16 } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (guess - margin, guess + margin);
        let mut overshoots = 0;
        while !self.is_stopped {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let value = self.search_root(candidates, alpha, beta, (depth - overshoots).max(1));
            margin += margin / 2;
            if value <= alpha {
                (alpha, beta, overshoots) = (value - margin, (alpha + beta) / 2, 0);
            } else if value >= beta {
                (beta, overshoots) = (value + margin, (overshoots + 1).min(2));
            } else {
                break;
            }
            if is_decisive(value) {
                (alpha, beta, overshoots) = (-INFINITE, INFINITE, 0);
            }
        }
    }

    fn search_root(
        &mut self,
        candidates: &mut [Candidate],
        mut alpha: i32,
        beta: i32,
        depth: i32,
    ) -> i32 {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            let (first_node, bias) = (self.nodes, candidate.bias);
            let is_quiet = self.path.position().piece_at(candidate.mv.to).is_none();
            // A liking counts for nothing beside a mate.
            let unbiased = |bound: i32| if is_decisive(bound) { bound } else { bound - bias };
            self.play(candidate.mv);
            let is_tame = is_quiet && !self.path.is_check() && depth >= 3 && index >= 2;
            let plies =
                if is_tame { late_move_reduction(depth, index as i32) * 3 / 4 / PLY } else { 0 };
            let reduction = (index > 0).then_some(plies);
            let mut value = self.search_child::<true>(
                unbiased(alpha),
                unbiased(beta),
                depth - 1,
                reduction,
                false,
            );
            self.undo();
            candidate.nodes += self.nodes - first_node;
            if self.is_stopped {
                break;
            }
            let proof = candidate.mate.as_ref().filter(|line| mate_at(line.len()) >= value);
            value = proof.map_or(value, |line| mate_at(line.len()));
            let rank = if is_decisive(value) { value } else { value + bias };
            best = best.max(rank);
            if rank > alpha {
                let below = self.frames[1].line.iter().rev().copied();
                candidate.line = proof
                    .cloned()
                    .unwrap_or_else(|| [candidate.mv].into_iter().chain(below).collect());
                (candidate.rank, candidate.value, alpha) = (rank, value, rank);
                candidate.is_cut_short = rank >= beta;
                candidates[..=index].rotate_right(1);
                if rank >= beta {
                    break;
                }
            }
        }
        best
    }
}
