//! Tells the trainer what a search finds inside its tree.
#![cfg_attr(not(feature = "training"), allow(unreachable_pub, dead_code))]

use xiangqi_rules::{Move, Position};

use super::node::Node;
use super::searcher::Searcher;

/// A shallower search is too near its evaluation to teach the networks anything.
const LEAST_DEPTH: i32 = 4;

/// How the search of one position fared against a bar.
#[non_exhaustive]
pub struct Observation<'a> {
    /// It is not a check.
    pub position: &'a Position,
    /// How many plies deep it was searched.
    pub depth: i32,
    /// In centipawns for the side to move.
    pub evaluation: i32,
    /// On the same scale.
    pub bar: i32,
    /// Whether the position is worth at least the bar.
    pub is_reached: bool,
    /// The move that reached it, if one was needed.
    pub mv: Option<Move>,
}

/// Hears of each [`Observation`], on the thread that made it.
pub type Observer<'a> = &'a (dyn Fn(&Observation) + Sync);

impl Searcher<'_> {
    /// Says nothing where the evaluation alone decided, or a repetition or the move limit may have.
    #[inline]
    pub(super) fn observe(&self, node: &Node, beta: i32, value: i32, mv: Option<Move>) {
        if let Some(observer) = self.task.observer
            && let Some(evaluation) =
                node.evaluation.filter(|&evaluation| !node.is_assured(evaluation, beta))
            && node.depth >= LEAST_DEPTH
            && self.path.counted() < 30
            && value != 0
            && !self.is_stopped
        {
            let [evaluation, bar] = [evaluation, beta].map(|value| self.unfaded(value));
            let (position, depth, is_reached) = (self.path.position(), node.depth, value >= beta);
            observer(&Observation { position, depth, evaluation, bar, is_reached, mv });
        }
    }
}
