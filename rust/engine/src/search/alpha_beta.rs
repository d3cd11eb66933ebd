//! The search of one node below the root. Each technique is labelled, in running order.

use arrayvec::ArrayVec;
use xiangqi_rules::Move;

use super::exchange::exchange_wins;
use super::picker::Picker;
use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::value::{INFINITE, MAX_PLY, is_decisive, is_loss, mate_at};
use crate::cover::majors;

/// Quiet moves that would be searched deeper are never pruned as hopeless.
const HOPELESS_DEPTH: i32 = 7;

/// What is known about a node before its moves are searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    /// Whether a move is expected to reach beta.
    expects_cut: bool,
    entry: Option<Entry>,
    remembered: Option<Move>,
    /// None in check.
    evaluation: Option<i32>,
    is_improving: bool,
    was_principal: bool,
}

impl Node {
    /// Whether a quiet move searched to `depth` has no hope of reaching `alpha`.
    fn is_futile(&self, depth: i32, alpha: i32) -> bool {
        depth <= HOPELESS_DEPTH && self.evaluation.is_some_and(|it| it + 50 + 58 * depth <= alpha)
    }
}

/// 32 times the natural logarithm, near enough. Whole numbers are the same on every processor.
fn logarithm(number: i32) -> i32 {
    let number = number.max(1);
    let octave = number.ilog2() as i32;
    (octave * 32 + (number << 5 >> octave) - 32) * 23 / 32
}

/// The usual reduction of the `count`th move, in 1024ths of a ply.
pub(super) fn late_move_reduction(depth: i32, count: i32) -> i32 {
    650 + logarithm(depth) * logarithm(count) * 5 / 8
}

impl Searcher<'_> {
    pub(super) fn search<const PRINCIPAL: bool>(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        expects_cut: bool,
    ) -> i32 {
        if depth <= 0 {
            return self
                .mate_at_horizon()
                .unwrap_or_else(|| self.quiesce::<PRINCIPAL>(alpha, beta));
        }
        let (ply, is_check) = (self.path.ply(), self.path.is_check());
        if PRINCIPAL {
            self.frames[ply].line.clear();
        }
        if let Some(value) = self.known_value() {
            return value;
        }
        if ply >= MAX_PLY || self.is_stopped {
            return 0;
        }

        // Mate distance pruning.
        let (alpha, beta) = (alpha.max(-mate_at(ply)), beta.min(mate_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }

        // A forbidden cycle is followed to its end: what the evaluation and the table say of its
        // positions takes no account of the game's history.
        let along_cycle = self.path.move_along_cycle();
        let may_cut = !PRINCIPAL && along_cycle.is_none();

        // Transposition table. Near the move limit its values belong to other counts.
        let entry = self.probe();
        let is_trusted =
            |it: &Entry| it.depth >= depth && it.settles(beta) && self.path.counted() < 90;
        if let Some(entry) = entry.filter(|it| may_cut && is_trusted(it)) {
            return entry.value;
        }

        // Static evaluation.
        let raw = if is_check { 0 } else { self.raw_evaluation(entry) };
        let evaluation = (!is_check).then(|| self.adjusted(raw));
        let before = |plies| self.frames[ply.checked_sub(plies)?].evaluation;
        let mut node = Node {
            depth: depth.min(MAX_PLY as i32),
            expects_cut,
            entry,
            remembered: along_cycle
                .or(entry.and_then(|it| it.mv))
                .filter(|&mv| self.path.position().is_legal(mv)),
            evaluation,
            is_improving: evaluation > before(2).or_else(|| before(4)),
            was_principal: PRINCIPAL || entry.is_some_and(|it| it.was_principal),
        };
        let was_principal = node.was_principal;
        let blank = Entry {
            mv: None,
            value: 0,
            evaluation: raw,
            depth: 0,
            bound: Bound::None,
            was_principal,
        };
        if entry.is_none() && !is_check {
            self.store(blank);
        }
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cuts = 0;

        if may_cut && let Some(value) = self.prune_node(&node, beta) {
            return value;
        }

        // Internal iterative reduction.
        if node.depth >= 4 && node.remembered.is_none() && (PRINCIPAL || expects_cut) {
            node.depth -= 1;
        }

        let (value, mv) = self.search_moves::<PRINCIPAL>(&node, alpha, beta, None);
        if self.is_stopped {
            return 0;
        }
        let bound = match mv {
            _ if value >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let found = Entry { mv, value, depth: node.depth, bound, ..blank };
        self.store(found);

        // Correction history.
        let position = self.path.position();
        let is_quiet = mv.is_none_or(|mv| position.piece_at(mv.to).is_none());
        if let Some(evaluation) =
            evaluation.filter(|&it| is_quiet && found.settles(it) && !is_decisive(value))
        {
            self.history.correct(position, value - evaluation, node.depth);
        }
        value
    }

    /// A value for a node whose moves need no full search.
    fn prune_node(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let (depth, evaluation) = (node.depth, node.evaluation.filter(|_| !is_decisive(beta))?);
        let estimate = match node.entry {
            Some(entry) if entry.settles(evaluation) && !is_decisive(entry.value) => entry.value,
            _ => evaluation,
        };

        // Reverse futility pruning.
        if depth <= 8 && estimate - 55 * depth + 50 * i32::from(node.is_improving) >= beta {
            return Some((estimate + beta) / 2);
        }

        // Razoring.
        if depth <= 3 && estimate + 150 + 225 * depth < beta {
            let value = self.quiesce::<false>(beta - 1, beta);
            if value < beta {
                return Some(value);
            }
        }

        // Null move pruning. A side without fast pieces may be in zugzwang.
        let position = self.path.position();
        let has_majors = majors(position).intersects(position.by_side(position.turn()));
        if depth >= 3 && estimate >= beta && has_majors && self.path.last_move().is_some() {
            let reduction = 5 + depth / 4 + ((estimate - beta) / 160).min(3);
            self.pass();
            let value =
                -self.search::<false>(-beta, 1 - beta, depth - reduction, !node.expects_cut);
            self.path.pop();
            if value >= beta {
                return Some(if is_decisive(value) { beta } else { value });
            }
        }
        None
    }

    /// The best value among the moves but `excluded`, and its move if that beat alpha.
    fn search_moves<const PRINCIPAL: bool>(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
        excluded: Option<Move>,
    ) -> (i32, Option<Move>) {
        let (ply, depth, earlier) = (self.path.ply(), node.depth, self.earlier_places());
        let mut picker = Picker::new(node.remembered, self.frames[ply].killer, earlier);
        // Where only checks are worth searching, the policy is not worth its time.
        if !node.is_futile(depth - 1, alpha) {
            picker.consult_policy(self.task.simd);
        }
        let is_capture = |mv: Move| self.path.position().piece_at(mv.to).is_some();
        let remembers_capture = node.remembered.is_some_and(is_capture);
        let mut failures = ArrayVec::<Move, 32>::new();
        let (mut best, mut best_move, mut count) = (-INFINITE, None, 0);
        while let Some(mv) = picker.next(self.path.position(), self.history) {
            if Some(mv) == excluded || self.overlooks(mv) {
                continue;
            }
            count += 1;
            let position = self.path.position();
            let is_quiet = position.piece_at(mv.to).is_none();
            let merit = if is_quiet { self.history.quiet(position, earlier, mv) } else { 0 };
            let mut reduction = late_move_reduction(depth, count) - merit / 9;
            reduction += picker.surprise().map_or(0, |it| (it.min(3000) - 1100) * 13 / 8);

            if !is_loss(best) {
                // Late move pruning.
                picker.skips_quiets |=
                    count >= (5 + depth * depth) / (2 - i32::from(node.is_improving));
                if self.is_hopeless(node, mv, (depth - reduction / 1024).max(0), alpha) {
                    continue;
                }
            }

            // Singular extension, and a cut when several moves reach beta.
            let mut new_depth = depth - 1;
            if Some(mv) == node.remembered
                && let Some((value, bar)) = self.best_alternative(node, mv)
            {
                if value < bar {
                    new_depth += 1 + i32::from(
                        !PRINCIPAL && value < bar - 25 && ply < self.root_depth as usize,
                    );
                } else if bar >= beta {
                    return (bar, None);
                } else if node.expects_cut || node.entry.is_some_and(|it| it.value >= beta) {
                    new_depth -= 1;
                }
            }

            self.play(mv);
            let gives_check = self.path.is_check();
            // Check extension, only at the horizon: checks are too many to extend them all.
            if PRINCIPAL && gives_check && new_depth == 0 && ply < 2 * self.root_depth as usize {
                new_depth = 1;
            }

            // Late move reduction.
            reduction += 1100 * i32::from(node.expects_cut) - 1024 * i32::from(node.was_principal);
            reduction += 700 * i32::from(!node.is_improving);
            reduction += 320 * i32::from(remembers_capture && is_quiet);
            reduction += 240 * i32::from(self.frames[ply + 1].cuts > 2);
            reduction -= 650 * i32::from(gives_check) + 1150 * i32::from(!is_quiet);
            let plies = if depth >= 2 && count > 1 { reduction / 1024 } else { 0 };
            let value = self.search_child::<PRINCIPAL>(
                alpha,
                beta,
                new_depth,
                (count > 1).then_some(plies),
                node.expects_cut,
            );
            self.undo();
            if self.is_stopped {
                return (0, None);
            }

            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(mv));
                if PRINCIPAL {
                    self.extend_line(ply, mv);
                }
                if value >= beta {
                    self.frames[ply].cuts += 1;
                    self.learn(mv, &failures, depth);
                    break;
                }
            } else {
                _ = failures.try_push(mv);
            }
        }
        if count > 0 {
            (best, best_move)
        } else if excluded.is_some() {
            (alpha, None)
        } else {
            // A level that overlooked every move does not take that for stalemate.
            let can_move = self.path.position().has_legal_move();
            (node.evaluation.filter(|_| can_move).unwrap_or(-mate_at(ply)), None)
        }
    }

    /// Principal variation search of the move just played. All but a node's first move have a
    /// `reduction`, and must beat alpha in a cheap search to earn a full one.
    #[inline]
    pub(super) fn search_child<const PRINCIPAL: bool>(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        reduction: Option<i32>,
        expects_cut: bool,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1).min(depth);
            let mut value =
                -self.search::<false>(-alpha - 1, -alpha, reduced, reduced < depth || !expects_cut);
            if value > alpha && reduced < depth {
                value = -self.search::<false>(-alpha - 1, -alpha, depth, !expects_cut);
            }
            if !PRINCIPAL || value <= alpha {
                return value;
            }
        }
        -self.search::<PRINCIPAL>(-beta, -alpha, depth, !PRINCIPAL && !expects_cut)
    }

    /// Futility pruning, and pruning of moves that lose material.
    #[inline]
    fn is_hopeless(&self, node: &Node, mv: Move, reduced_depth: i32, alpha: i32) -> bool {
        let position = self.path.position();
        let loses_too_much = || node.depth <= 8 && !exchange_wins(position, mv, -125 * node.depth);
        let is_futile = || {
            node.is_futile(reduced_depth, alpha)
                || reduced_depth <= HOPELESS_DEPTH
                    && !exchange_wins(position, mv, -30 * reduced_depth * reduced_depth)
        };
        let is_capture = position.piece_at(mv.to).is_some();
        if !(if is_capture { loses_too_much() } else { is_futile() }) {
            return false;
        }
        // A check is spared. A sacrifice must also mate or, given some depth, force the reply.
        !self.path.gives_check(mv)
            || loses_too_much()
                && position.after(mv).legal_moves().len() > usize::from(node.depth >= 4)
    }

    /// A shallow value of the moves other than the remembered `mv`, and the bar it is held to.
    fn best_alternative(&mut self, node: &Node, mv: Move) -> Option<(i32, i32)> {
        let entry = node.entry?;
        let is_worth_testing = node.depth >= 6
            && self.path.ply() < 2 * self.root_depth as usize
            && entry.depth >= node.depth - 3
            && matches!(entry.bound, Bound::Lower | Bound::Exact)
            && !is_decisive(entry.value);
        is_worth_testing.then(|| {
            let bar = entry.value - 2 * node.depth;
            let shallow = Node { depth: (node.depth - 1) / 2, ..*node };
            (self.search_moves::<false>(&shallow, bar - 1, bar, Some(mv)).0, bar)
        })
    }

    /// History: rewards the move that reached beta, at the cost of those tried before it.
    fn learn(&mut self, best: Move, failures: &[Move], depth: i32) {
        let (earlier, position) = (self.earlier_places(), self.path.position());
        let [bonus, penalty] = [225, 320].map(|slope| (slope * depth - 100).min(2000));
        let is_quiet = |mv: Move| position.piece_at(mv.to).is_none();
        if is_quiet(best) {
            self.frames[self.path.ply()].killer = Some(best);
        }
        for (mv, bonus) in failures.iter().map(|&mv| (mv, -penalty)).chain([(best, bonus)]) {
            if !is_quiet(mv) {
                self.history.reward_capture(position, mv, bonus);
            } else if is_quiet(best) {
                self.history.reward_quiet(position, earlier, mv, bonus);
            }
        }
    }
}
