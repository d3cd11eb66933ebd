//! What is known of a node and of each move from it, and how much search they deserve. The numbers
//! here and in the pruning were tuned together by matches, so one changed alone mostly does harm.

use xiangqi_rules::Move;

use super::table::Entry;

/// Quiet moves that would be searched deeper are never pruned as hopeless.
pub(super) const HOPELESS_DEPTH: i32 = 7;
/// Reductions are in these parts of a ply.
pub(super) const PLY: i32 = 1024;

/// What is known about a node before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    /// Whether a move is expected to reach beta.
    pub(super) expects_cut: bool,
    pub(super) entry: Option<Entry>,
    pub(super) remembered: Option<Move>,
    /// None in check.
    pub(super) evaluation: Option<i32>,
    /// What the evaluation says that the last move lost for its player. None around a check.
    pub(super) last_loss: Option<i32>,
    pub(super) is_improving: bool,
    pub(super) was_principal: bool,
}

impl Node {
    /// Whether a quiet move searched to `depth` has no hope of reaching `alpha`.
    pub(super) fn is_futile(&self, depth: i32, alpha: i32) -> bool {
        depth <= HOPELESS_DEPTH && self.evaluation.is_some_and(|it| it - 30 + 56 * depth <= alpha)
    }

    /// Whether a position worth `estimate` will stay above `beta` whatever a search finds.
    pub(super) fn is_assured(&self, estimate: i32, beta: i32) -> bool {
        let has_gained = self.last_loss.is_some_and(|it| it > 0);
        let margin =
            53 * self.depth - 57 * i32::from(self.is_improving) - 25 * i32::from(has_gained);
        self.depth <= 8 && estimate - margin.max(0) >= beta
    }

    /// The number of moves after which no more quiet ones are tried.
    pub(super) fn move_count_limit(&self) -> i32 {
        (136 + 18 * self.depth * self.depth) / 16 / (2 - i32::from(self.is_improving))
    }
}

/// What is known about a move before it is played.
pub(super) struct Prospect {
    pub(super) mv: Move,
    pub(super) is_quiet: bool,
    /// The part of its reduction that owes nothing to the kind of node.
    pub(super) reduction: i32,
    /// Whether neither the policy nor the history gives it a chance at this depth.
    pub(super) is_implausible: bool,
}

impl Prospect {
    /// The `count`th move, from 1, with its history's `merit` and the policy's opinion if that was
    /// asked.
    #[inline]
    pub(super) fn new(
        mv: Move,
        is_quiet: bool,
        depth: i32,
        count: i32,
        merit: i32,
        surprise: Option<i32>,
    ) -> Self {
        let unlikelihood = surprise.map_or(0, |it| (it.min(3600) - 1100) * 37 / 16);
        Self {
            mv,
            is_quiet,
            reduction: late_move_reduction(depth, count) - merit * 19 / 128 + unlikelihood,
            is_implausible: surprise.is_some_and(|it| it - merit / 16 > 1280 + 200 * depth),
        }
    }
}

/// 32 times the natural logarithm, near enough. Whole numbers are the same on every processor.
fn logarithm(number: i32) -> i32 {
    let number = number.max(1);
    let octave = number.ilog2() as i32;
    (octave * 32 + (number << 5 >> octave) - 32) * 23 / 32
}

/// The usual reduction of the `count`th move.
pub(super) fn late_move_reduction(depth: i32, count: i32) -> i32 {
    770 + logarithm(depth) * logarithm(count) * 43 / 64
}
