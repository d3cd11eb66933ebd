//! The nodes and the moves that are not searched at all.

use super::exchange::exchange_wins;
use super::node::{HOPELESS_DEPTH, Node, PLY, Prospect};
use super::searcher::Searcher;
use super::value::{is_decisive, softened};
use crate::cover::majors;

impl Searcher<'_> {
    /// A value for a node whose moves need no full search.
    pub(super) fn prune_node(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let (depth, evaluation) = (node.depth, node.evaluation.filter(|_| !is_decisive(beta))?);
        let estimate = match node.entry {
            Some(entry) if entry.settles(evaluation) && !is_decisive(entry.value) => entry.value,
            _ => evaluation,
        };

        // Reverse futility pruning.
        if node.is_assured(estimate, beta) {
            return Some(softened(estimate, beta, 1));
        }

        // Razoring.
        if node.is_far_below(estimate, beta) {
            let value = self.quiesce::<false>(beta - 1, beta);
            if value < beta {
                return Some(value);
            }
        }

        // Null move pruning. A side without fast pieces may be in zugzwang.
        let position = self.path.position();
        let fear = i32::from(node.spread.fear);
        let is_ahead = estimate >= beta + 22 + 13 * fear.max(0);
        let has_majors = majors(position).intersects(position.by_side(position.turn()));
        if depth >= 3 && is_ahead && has_majors && self.path.last_move().is_some() {
            let reduction = (90 + 5 * fear) / 16 + depth / 4 + ((estimate - beta) / 140).min(3);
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

    /// Pruning of moves that are implausible, futile or lose material.
    #[inline]
    pub(super) fn is_hopeless(&self, node: &Node, prospect: &Prospect, alpha: i32) -> bool {
        let (position, mv) = (self.path.position(), prospect.mv);
        let loses_too_much = || node.depth <= 8 && !exchange_wins(position, mv, -145 * node.depth);
        let is_futile = || {
            let depth = (node.depth - prospect.reduction / PLY).max(0);
            prospect.is_implausible
                || node.is_futile(depth, alpha)
                || depth <= HOPELESS_DEPTH && !exchange_wins(position, mv, -60 * depth * depth)
        };
        if !(if prospect.is_quiet { is_futile() } else { loses_too_much() }) {
            return false;
        }
        // A check is spared. A sacrifice must also force the reply.
        !self.path.gives_check(mv) || loses_too_much() && position.after(mv).legal_moves().len() > 1
    }
}
