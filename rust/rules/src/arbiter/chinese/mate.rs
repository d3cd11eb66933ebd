//! Mates by a run of checks.

use super::Budget;
use crate::{Move, Position};

/// The first move of a mate in which every move of the side to move gives check.
pub(super) fn by_checks(position: &Position, mut budget: Budget) -> Option<Move> {
    (1..=budget.mating_checks).find_map(|checks| first_move(position, checks, &mut budget))
}

fn first_move(position: &Position, checks: u8, budget: &mut Budget) -> Option<Move> {
    if checks == 0 || !budget.spend() {
        return None;
    }
    position.legal_moves().into_iter().find(|&mv| {
        let next = position.after(mv);
        let loses = |&reply: &Move| first_move(&next.after(reply), checks - 1, budget).is_some();
        next.is_check() && next.legal_moves().iter().all(loses)
    })
}
