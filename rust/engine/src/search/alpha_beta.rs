//! The search of one node below the root. Each technique is labelled, in running order.

use arrayvec::ArrayVec;
use xiangqi_rules::Move;

use super::node::{Node, PLY, Prospect};
use super::picker::Picker;
use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::value::{INFINITE, MATE_BOUND, MAX_PLY, is_decisive, is_loss, mate_at, softened};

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
        let is_trusted = |entry: &Entry| {
            // A failure is believed from one ply less.
            let needed = depth - i32::from(entry.value < beta && depth > 1);
            entry.depth >= needed && entry.settles(beta) && !self.path.is_near_move_limit()
        };
        if let Some(entry) = entry.filter(|entry| may_cut && is_trusted(entry)) {
            let (position, earlier) = (self.path.position(), self.earlier_places());
            let refutes = |&mv: &Move| {
                entry.value >= beta && position.piece_at(mv.to).is_none() && position.is_legal(mv)
            };
            if let Some(mv) = entry.mv.filter(refutes) {
                self.history.reward_quiet(position, earlier, mv, (140 * depth).min(1500));
            }
            return entry.value;
        }

        // Static evaluation.
        let opinion = self.opinion(entry);
        let evaluation = (!is_check).then(|| self.adjusted(opinion));
        let before = |plies| self.frames[ply.checked_sub(plies)?].evaluation;
        let mut node = Node {
            depth: depth.min(MAX_PLY as i32),
            expects_cut,
            entry,
            remembered: along_cycle
                .or(entry.and_then(|entry| entry.mv))
                .filter(|&mv| self.path.position().is_legal(mv)),
            evaluation,
            spread: opinion.spread,
            last_loss: evaluation.zip(before(1)).map(|(now, before)| now + before),
            is_improving: evaluation > before(2).or_else(|| before(4)),
            was_principal: PRINCIPAL || entry.is_some_and(|entry| entry.was_principal),
        };
        let blank = Entry::blank(opinion, node.was_principal);
        if entry.is_none() && !is_check {
            self.store(blank);
        }
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cuts = 0;

        // Hindsight: a move that the evaluation likes gains history, and back a ply of a deep reduction.
        if let Some(loss) = node.last_loss {
            node.depth += i32::from(loss < 0 && self.frames[ply - 1].reduction >= 3);
            if entry.is_none() {
                self.reward_last_move((-9 * loss).clamp(-1000, 1000) + 180);
            }
        }

        if may_cut && let Some(value) = self.prune_node(&node, beta) {
            self.observe(&node, beta, value, None);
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
        if !PRINCIPAL {
            self.observe(&node, beta, value, mv);
        }
        let value = softened(value, beta, node.depth);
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
        if let Some(evaluation) = evaluation
            .filter(|&evaluation| is_quiet && found.settles(evaluation) && !is_decisive(value))
        {
            self.history.correct(position, self.earlier_places(), value - evaluation, node.depth);
        }
        value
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
            let merit = if is_quiet {
                self.history.quiet(position, earlier, mv)
            } else {
                self.history.capture(position, mv)
            };
            let prospect = Prospect::new(mv, is_quiet, node, count, merit, picker.surprise());

            // The evaluation cannot tell which move would shorten the best line's mate.
            let seeks_shorter_mate = PRINCIPAL && alpha >= MATE_BOUND;
            if !is_loss(best) && !seeks_shorter_mate {
                // Late move pruning.
                picker.skips_quiets |= count >= node.move_count_limit();
                if self.is_hopeless(node, &prospect, alpha) {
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
                        !PRINCIPAL && value < bar - 14 && ply < self.root_depth as usize,
                    );
                } else if bar >= beta {
                    return (bar, None);
                } else if node.expects_cut || node.entry.is_some_and(|entry| entry.value >= beta) {
                    new_depth -= 2;
                }
            }

            self.play(mv);
            let gives_check = self.path.is_check();
            // Check extension, only at the horizon: checks are too many to extend them all.
            let is_likely = PRINCIPAL || count <= 2 && !picker.is_at_bad_captures();
            if is_likely && gives_check && new_depth == 0 && ply < 2 * self.root_depth as usize {
                new_depth = 1;
            }

            // Late move reduction.
            let mut reduction = prospect.reduction;
            reduction += if is_quiet { node.calm(alpha) } else { 0 };
            reduction += 700 * i32::from(node.expects_cut);
            reduction -= 1330 * i32::from(node.was_principal) + 900 * i32::from(PRINCIPAL);
            reduction += 1050 * i32::from(!node.is_improving);
            reduction += 320 * i32::from(remembers_capture && is_quiet);
            reduction += 600 * i32::from(is_quiet && Some(mv) == self.frames[ply].killer);
            reduction += 240 * i32::from(self.frames[ply + 1].cuts > 2);
            reduction -= 560 * i32::from(gives_check) + 900 * i32::from(!is_quiet);
            let may_reduce = depth >= 2 && count > 1 && !seeks_shorter_mate;
            let plies = if may_reduce { reduction / PLY } else { 0 };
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
            let ply = self.path.ply() - 1;
            self.frames[ply].reduction = depth - reduced;
            let mut value =
                -self.search::<false>(-alpha - 1, -alpha, reduced, reduced < depth || !expects_cut);
            self.frames[ply].reduction = 0;
            if value > alpha && reduced < depth {
                value = -self.search::<false>(-alpha - 1, -alpha, depth, !expects_cut);
            }
            if !PRINCIPAL || value <= alpha {
                return value;
            }
        }
        -self.search::<PRINCIPAL>(-beta, -alpha, depth, !PRINCIPAL && !expects_cut)
    }

    /// A shallow value of the moves other than the remembered `mv`, and the bar it is held to.
    fn best_alternative(&mut self, node: &Node, mv: Move) -> Option<(i32, i32)> {
        let entry = node.entry?;
        let is_worth_testing = node.depth >= 6
            && self.path.ply() < 2 * self.root_depth as usize
            && entry.depth >= node.depth - 3
            && matches!(entry.bound, Bound::Lower | Bound::Exact)
            && !is_decisive(entry.value);
        if !is_worth_testing {
            return None;
        }
        let bar = entry.value - 7 * node.depth / 4;
        let shallow = Node { depth: (node.depth - 1) / 2, ..*node };
        let (value, _) = self.search_moves::<false>(&shallow, bar - 1, bar, Some(mv));
        Some((value, bar))
    }

    fn reward_last_move(&mut self, bonus: i32) {
        let was_quiet = self.path.position().quiet_plies() > 0;
        if let Some(mv) = self.path.last_move().filter(|_| was_quiet) {
            let earlier = self.places_before(self.path.ply() - 1);
            self.history.reward_quiet(self.path.position_before(), earlier, mv, bonus);
        }
    }

    /// History: rewards the move that reached beta, at the cost of those tried before it.
    fn learn(&mut self, best: Move, failures: &[Move], depth: i32) {
        let (earlier, position) = (self.earlier_places(), self.path.position());
        let [bonus, penalty] = [350, 500].map(|slope| (slope * depth - 100).min(2000));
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
