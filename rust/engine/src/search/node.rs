//! What is known of a node and of each move from it, and how much search they deserve. The numbers
//! here and in the pruning were tuned together by matches, so one changed alone mostly does harm.

use xiangqi_rules::Move;

use super::table::Entry;
use crate::nnue::spread::Spread;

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
    pub(super) spread: Spread,
    /// What the evaluation says that the last move lost for its player. None around a check.
    pub(super) last_loss: Option<i32>,
    pub(super) is_improving: bool,
    pub(super) was_principal: bool,
}

impl Node {
    /// Whether a quiet move searched to `depth` has no hope of reaching `alpha`.
    pub(super) fn is_futile(&self, depth: i32, alpha: i32) -> bool {
        let margin = 52 * depth - 5 + widening(19 * depth, self.spread.hope);
        depth <= HOPELESS_DEPTH
            && self.evaluation.is_some_and(|evaluation| evaluation + margin <= alpha)
    }

    /// Whether only a capture could lift a position worth `estimate` to `beta`.
    pub(super) fn is_far_below(&self, estimate: i32, beta: i32) -> bool {
        let margin = 130 + 260 * self.depth;
        self.depth <= 3 && estimate + margin + widening(margin, self.spread.hope) < beta
    }

    /// Whether a position worth `estimate` will stay above `beta` whatever a search finds.
    pub(super) fn is_assured(&self, estimate: i32, beta: i32) -> bool {
        let has_gained = self.last_loss.is_some_and(|loss| loss > 0);
        let margin = 45 * self.depth + widening(37 * self.depth, self.spread.fear)
            - 77 * i32::from(self.is_improving)
            - 28 * i32::from(has_gained);
        self.depth <= 8 && estimate - margin.max(0) >= beta
    }

    /// The number of moves after which no more quiet ones are tried.
    pub(super) fn move_count_limit(&self) -> i32 {
        let sixteenths = 122 + 18 * (self.depth * self.depth + i32::from(self.spread.hope));
        sixteenths / 16 / (2 - i32::from(self.is_improving))
    }

    /// What a quiet move is reduced by for being unlikely to reach `alpha` in so calm a position.
    pub(super) fn calm(&self, alpha: i32) -> i32 {
        let Spread { hope, fear } = self.spread;
        let deficit = self.evaluation.map_or(0, |evaluation| (alpha - evaluation).clamp(0, 1000));
        let steepness = (deficit * 64 / (87 + widening(87, hope))).min(192);
        steepness * 370 / 64 - 125 * i32::from(hope) - 75 * i32::from(fear)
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
        node: &Node,
        count: i32,
        merit: i32,
        surprise: Option<i32>,
    ) -> Self {
        let most_surprise = 1430 + 210 * node.depth - 45 * i32::from(node.spread.hope);
        let unlikelihood = surprise.map_or(0, |surprise| (surprise.min(3600) - 1100) * 38 / 16);
        Self {
            mv,
            is_quiet,
            reduction: late_move_reduction(node.depth, count) - merit * 19 / 128 + unlikelihood,
            is_implausible: surprise.is_some_and(|surprise| surprise - merit / 16 > most_surprise),
        }
    }
}

/// What a `margin` gains from a spread of `steps`. It grows more slowly than the spread,
/// which the network knows only roughly.
fn widening(margin: i32, steps: i8) -> i32 {
    margin * [-39, -30, -17, 0, 24, 56, 101, 162][(steps - Spread::STEPS.start()) as usize] / 64
}

/// 32 times the natural logarithm, near enough. Whole numbers are the same on every processor.
fn logarithm(number: i32) -> i32 {
    let number = number.max(1);
    let octave = number.ilog2() as i32;
    (octave * 32 + (number << 5 >> octave) - 32) * 23 / 32
}

/// The usual reduction of the `count`th move.
pub(super) fn late_move_reduction(depth: i32, count: i32) -> i32 {
    1000 + logarithm(depth) * logarithm(count) * 27 / 64
}
