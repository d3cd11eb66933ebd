//! Alpha-beta search over the moves, and the mean over what a covered piece may turn out to be.

use arrayvec::ArrayVec;
use xiangqi_rules::{Bitboard, Kind, Move, Piece};

use super::super::Task;
use super::super::budget::Budget;
use super::super::path::Path;
use super::super::table::{Bound, Entry, TranspositionTable};
use super::super::value::{INFINITE, MAX_PLY, is_decisive, is_loss, mate_at};
use super::ordering::{History, Queue};
use super::veil::{Veil, worth};
use crate::nnue::Opinion;
use crate::nnue::spread::Spread;

/// With less depth left, a piece that is turned over stays unknown.
const BRANCHING_DEPTH: i32 = 2;
/// How far from its expected value an outcome's own is still found exactly.
const SLACK: i32 = 120;
/// What a mate counts as in a mean with outcomes that are none.
const MATE_IN_MEAN: i32 = 2_500;
/// What being mated costs a side whose unknown pieces might have saved it.
const DOUBTFUL_MATE: i32 = 1_200;

#[derive(Clone, Copy)]
struct Frame {
    veil: Veil,
    evaluation: Option<i32>,
}

pub(super) struct Tree<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) budget: Budget<'a>,
    pub(super) path: Path,
    pub(super) nodes: u64,
    /// The first ply is searched whatever the budget says.
    pub(super) may_stop: bool,
    pub(super) is_stopped: bool,
    table: &'a TranspositionTable,
    history: History,
    killers: [Option<Move>; MAX_PLY + 2],
    /// One for the root, and one for each move of the line.
    frames: Vec<Frame>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(task: &'a Task<'a>, table: &'a TranspositionTable) -> Self {
        Self {
            task,
            budget: Budget::new(task),
            path: Path::new(task.game),
            nodes: 0,
            may_stop: false,
            is_stopped: false,
            table,
            history: History::new(),
            killers: [None; MAX_PLY + 2],
            frames: vec![Frame { veil: Veil::of(task.game.position()), evaluation: None }],
        }
    }

    pub(super) fn veil(&self) -> &Veil {
        &self.frames[self.frames.len() - 1].veil
    }

    /// Plays a move, or passes.
    pub(super) fn push(&mut self, mv: Option<Move>) {
        let (position, before) = (self.path.position(), *self.veil());
        let side = position.turn();
        let veil = mv.map_or(before, |mv| before.after(side, mv));
        // On the board an unknown piece stands as a kind that gives no check from there.
        let stand_in = |mv: Move| {
            let general = position.general(!side);
            let is_beside = xiangqi_rules::attacks::soldier(side, mv.to).contains(general);
            mv.revealing(Piece::new(side, if is_beside { Kind::Elephant } else { Kind::Soldier }))
        };
        self.path.push(mv.map(|mv| if veil.unknown.contains(mv.to) { stand_in(mv) } else { mv }));
        self.frames.push(Frame { veil, evaluation: None });
        self.nodes += 1;
        self.is_stopped |= self.may_stop && self.budget.is_spent(self.nodes);
    }

    pub(super) fn pop(&mut self) {
        self.path.pop();
        self.frames.pop();
    }

    fn key(&self) -> u64 {
        self.path.position().key() ^ self.veil().key
    }

    pub(super) fn probe(&self) -> Option<Entry> {
        self.table.probe(self.key(), self.path.ply())
    }

    /// The table's entry for this position before any search, with its evaluation.
    fn blank(&self, entry: Option<Entry>) -> Entry {
        let evaluate = || self.task.jieqi.evaluate(self.path.position(), self.veil());
        let worth = entry.map_or_else(evaluate, |entry| entry.opinion.worth);
        Entry::blank(Opinion { worth, spread: Spread::default() }, false)
    }

    /// A lead is worth less as the move limit comes near.
    fn faded(&self, entry: &Entry) -> i32 {
        entry.opinion.worth * (128 - self.path.counted()) / 128
    }

    fn overlooks(&self, mv: Move) -> bool {
        !self.path.is_check()
            && self.task.style.overlooks(self.path.position(), self.path.last_move(), mv)
    }

    /// The value for a side that has no move to try.
    fn without_moves(&self, evaluation: i32) -> i32 {
        let position = self.path.position();
        let has_unknown = self.veil().unknown.intersects(position.by_side(position.turn()));
        match (self.path.is_check(), has_unknown) {
            (true, true) => evaluation - DOUBTFUL_MATE,
            _ if position.has_legal_move() => evaluation,
            _ => -mate_at(self.path.ply()),
        }
    }

    /// The value of `mv` for its player, with `depth` plies searched after it.
    pub(super) fn value_of(
        &mut self,
        mv: Move,
        window: (i32, i32),
        depth: i32,
        is_main: bool,
    ) -> i32 {
        let is_root = self.path.ply() == 0;
        if self.veil().covered.contains(mv.from) && (depth >= BRANCHING_DEPTH || is_root && is_main)
        {
            return self.mean_of(mv, window, depth - 1, is_main);
        }
        self.push(Some(mv));
        let value = -self.search((-window.1, -window.0), depth, is_main);
        self.pop();
        value
    }

    /// The mean value of a covered piece's move. Each outcome is searched in a window around what it
    /// would have to be worth, and the rest are left out once they can hardly change the answer.
    fn mean_of(&mut self, mv: Move, (alpha, beta): (i32, i32), depth: i32, is_main: bool) -> i32 {
        let side = self.path.position().turn();
        let mut outcomes: ArrayVec<_, 7> = self.veil().chances(side).collect();
        outcomes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mean_worth: f32 =
            outcomes.iter().map(|&(kind, chance)| worth(kind) as f32 * chance).sum();
        let is_safe = self.veil().exchange_wins(self.path.position(), mv, 0);
        let slack = if outcomes.len() == 1 { 0 } else { SLACK };
        let (mut sum, mut left, mut range) = (0.0, 1.0, (INFINITE, -INFINITE));
        for &(kind, chance) in &outcomes {
            // Luck is what sets this outcome apart from the others. A piece that falls brings none.
            let luck = if is_safe { (worth(kind) - mean_worth as i32) / 2 } else { 0 };
            let low = (alpha + luck - slack).clamp(-INFINITE, INFINITE - 1);
            let high = (beta + luck + slack).clamp(low + 1, INFINITE);
            self.push(Some(mv.revealing(Piece::new(side, kind))));
            let value = -self.search((-high, -low), depth, is_main);
            self.pop();
            range = (range.0.min(value), range.1.max(value));
            let counted = if is_decisive(value) { value.signum() * MATE_IN_MEAN } else { value };
            sum += chance * (counted - luck) as f32;
            left -= chance;
            let hope = sum + left * (alpha + slack) as f32;
            if self.is_stopped
                || left > 0.01 && !is_main && hope <= alpha as f32 && !is_decisive(alpha)
            {
                return hope as i32;
            }
        }
        match range {
            (worst, _) if is_decisive(worst) && worst > 0 => worst,
            (_, best) if is_loss(best) => best,
            _ => sum.round() as i32,
        }
    }

    fn search(&mut self, (mut alpha, beta): (i32, i32), mut depth: i32, is_main: bool) -> i32 {
        if depth <= 0 {
            return self.quiesce(alpha, beta);
        }
        if let Some(value) = self.path.verdict() {
            return value;
        }
        let (ply, is_check, entry) = (self.path.ply(), self.path.is_check(), self.probe());
        if ply >= MAX_PLY || self.is_stopped {
            return 0;
        }
        let may_cut = !is_main && !self.path.is_near_move_limit();
        if let Some(entry) = entry.filter(|entry| may_cut && entry.depth >= depth)
            && decides(&entry, alpha, beta)
        {
            return entry.value;
        }
        let blank = self.blank(entry);
        let evaluation = self.faded(&blank);
        self.frames[ply].evaluation = (!is_check).then_some(evaluation);
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].evaluation);
        let is_improving = !is_check && earlier.is_none_or(|earlier| evaluation > earlier);
        self.killers[ply + 1] = None;
        if !is_main
            && !is_check
            && let Some(value) = self.prune(evaluation, beta, depth, is_improving)
        {
            return value;
        }
        let (remembered, last) = (entry.and_then(|entry| entry.mv), self.path.last_move());
        depth -= i32::from(depth >= 4 && remembered.is_none());

        let position = *self.path.position();
        let merit = |mv| self.history.merit(&position, last, mv);
        let known = [remembered, self.killers[ply]];
        let mut queue = Queue::new(&position, self.veil(), Bitboard::FULL, known, merit);
        let (mut best, mut best_move, mut count) = (-INFINITE, None, 0);
        let mut failures = ArrayVec::<Move, 32>::new();
        while let Some((mv, is_bad_capture)) = queue.next() {
            if self.overlooks(mv) {
                continue;
            }
            count += 1;
            let is_quiet = position.piece_at(mv.to).is_none();
            let gives_check = !position.is_covered(mv.from) && position.after(mv).is_check();
            let mut reduction = 0;
            if count > 1 && (is_quiet || is_bad_capture) {
                reduction = late_move_reduction(depth, count) + i32::from(!is_improving);
                reduction -= i32::from(is_main) + i32::from(gives_check);
                reduction -=
                    if is_quiet { self.history.merit(&position, last, mv) / 8_000 } else { 0 };
            }
            if count > 1 && !is_loss(best) && !is_check {
                if count >= (4 + depth * depth) * (2 + i32::from(is_improving)) / 2 {
                    queue.keep_captures();
                }
                let left = (depth - 1 - reduction).max(0);
                let is_futile = is_quiet && left < 6 && evaluation + 110 + 110 * left <= alpha;
                let bar = if is_quiet && !gives_check { -40 * left * left } else { -220 * depth };
                if is_futile && !gives_check || !self.veil().exchange_wins(&position, mv, bar) {
                    best = best.max(evaluation.min(alpha));
                    continue;
                }
            }
            let is_sound_check = gives_check && self.veil().exchange_wins(&position, mv, 0);
            let full = depth - 1 + i32::from(is_sound_check && ply < 24 && depth == 1);
            let mut value = alpha + 1;
            if count > 1 {
                let reduced = (full - reduction.max(0)).max(1).min(full);
                value = self.value_of(mv, (alpha, alpha + 1), reduced, false);
                if value > alpha && reduced < full {
                    value = self.value_of(mv, (alpha, alpha + 1), full, false);
                }
            }
            if count == 1 || value > alpha && value < beta {
                value = self.value_of(mv, (alpha, beta), full, is_main);
            }
            if self.is_stopped {
                return 0;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(mv));
            }
            if value >= beta {
                self.learn(mv, is_quiet, &failures, depth);
                break;
            } else if is_quiet {
                _ = failures.try_push(mv);
            }
        }
        if count == 0 {
            return self.without_moves(evaluation);
        }
        let bound = match best_move {
            _ if best >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        self.table.store(
            self.key(),
            ply,
            Entry { mv: best_move, value: best, depth, bound, ..blank },
        );
        best
    }

    /// A value for a node that is so far ahead that its moves need no search.
    fn prune(&mut self, evaluation: i32, beta: i32, depth: i32, is_improving: bool) -> Option<i32> {
        if is_decisive(beta) || evaluation < beta {
            return None;
        }
        if depth <= 7 && evaluation - 90 * (depth - i32::from(is_improving)) - 20 >= beta {
            return Some((evaluation + beta) / 2);
        }
        // With few pieces, having to move may be what loses.
        let position = self.path.position();
        if depth < 2
            || self.path.last_move().is_none()
            || position.by_side(position.turn()).len() < 4
        {
            return None;
        }
        let reduction = 4 + depth / 4 + ((evaluation - beta) / 200).min(2);
        self.push(None);
        let value = -self.search((-beta, 1 - beta), depth - reduction, false);
        self.pop();
        (value >= beta).then_some(if is_decisive(value) { beta } else { value })
    }

    fn learn(&mut self, best: Move, is_quiet: bool, failures: &[Move], depth: i32) {
        if !is_quiet {
            return;
        }
        let (position, last) = (self.path.position(), self.path.last_move());
        let bonus = (300 * depth).min(2_000);
        self.killers[self.path.ply()] = Some(best);
        self.history.reward(position, last, best, bonus);
        for &mv in failures {
            self.history.reward(position, last, mv, -bonus);
        }
    }

    fn quiesce(&mut self, mut alpha: i32, beta: i32) -> i32 {
        if let Some(value) = self.path.verdict() {
            return value;
        }
        let (ply, is_check, entry) = (self.path.ply(), self.path.is_check(), self.probe());
        if ply >= MAX_PLY || self.is_stopped {
            return 0;
        }
        if let Some(entry) = entry.filter(|entry| decides(entry, alpha, beta)) {
            return entry.value;
        }
        let blank = self.blank(entry);
        let evaluation = self.faded(&blank);
        if entry.is_none() {
            self.table.store(self.key(), ply, blank);
        }
        let mut best = if is_check { -INFINITE } else { evaluation };
        if best >= beta {
            return best;
        }
        let position = self.path.position();
        let targets = if is_check { Bitboard::FULL } else { position.occupied() };
        let mut queue = Queue::new(position, self.veil(), targets, [None; 2], |_| 0);
        while let Some((mv, is_bad_capture)) = queue.next() {
            if is_bad_capture && !is_loss(best) {
                break;
            }
            let hope = evaluation + 200 + self.veil().worth_at(self.path.position(), mv.to) * 3 / 2;
            if !is_check && hope <= alpha || self.overlooks(mv) {
                continue;
            }
            alpha = alpha.max(best);
            self.push(Some(mv));
            best = best.max(-self.quiesce(-beta, -alpha));
            self.pop();
            if best >= beta {
                break;
            }
            if !is_loss(best) {
                queue.keep_captures();
            }
        }
        if best == -INFINITE { self.without_moves(evaluation) } else { best }
    }
}

/// Whether the entry's value is exact, or a bound beyond the window.
fn decides(entry: &Entry, alpha: i32, beta: i32) -> bool {
    match entry.bound {
        Bound::Exact => true,
        Bound::Lower => entry.value >= beta,
        Bound::Upper => entry.value <= alpha,
        Bound::None => false,
    }
}

fn late_move_reduction(depth: i32, count: i32) -> i32 {
    (0.6 + (depth as f32).ln() * (count as f32).ln() / 2.4) as i32
}
