//! Which pieces a move chases, in the sense of the WXF rules.

use crate::{Bitboard, Kind, Move, Position, Side, Square};

/// A threat that a move created, with both points as they are after the move.
#[derive(Clone, Copy)]
pub(super) struct Chase {
    pub(super) attacker: Square,
    pub(super) victim: Square,
    /// False when the attack already stood and the move only removed the victim's protection.
    pub(super) is_fresh: bool,
}

impl Position {
    /// The points of the pieces that a quiet move chases, as the WXF rules define it.
    pub fn chased_by(&self, mv: Move) -> Bitboard {
        chases(self, mv, &self.after(mv)).iter().map(|chase| chase.victim).collect()
    }
}

/// The chases made by `mv`, which leads from `before` to `after`.
pub(super) fn chases(before: &Position, mv: Move, after: &Position) -> Vec<Chase> {
    let side = before.turn();
    let gives_check = after.is_check();
    let mut found = Vec::new();
    for attacker in after.by_side(side) {
        for victim in after.reach(attacker) & after.by_side(!side) {
            if !threatens(after, Move::new(attacker, victim)) {
                continue;
            }
            let earlier = Move::new(if attacker == mv.to { mv.from } else { attacker }, victim);
            let is_fresh = !can_take(before, side, earlier);
            // A check makes most roots false, so their loss says nothing about a checking move.
            if is_fresh || !gives_check && !threatens(before, earlier) {
                found.push(Chase { attacker, victim, is_fresh });
            }
        }
    }
    found
}

/// Whether the capture would be legal if it were `side`'s turn.
fn can_take(position: &Position, side: Side, capture: Move) -> bool {
    position.reach(capture.from).contains(capture.to) && position.is_safe_for(side, capture)
}

fn threatens(position: &Position, capture: Move) -> bool {
    let (Some(attacker), Some(victim)) =
        (position.piece_at(capture.from), position.piece_at(capture.to))
    else {
        return false;
    };
    let may_pursue = matches!(attacker.kind, Kind::General | Kind::Soldier);
    let may_be_pursued = victim.kind == Kind::General
        || victim.kind == Kind::Soldier && capture.to.is_home_of(victim.side);
    if may_pursue || may_be_pursued || !can_take(position, attacker.side, capture) {
        return false;
    }
    let offers_exchange = attacker.kind == victim.kind
        && can_take(position, victim.side, Move::new(capture.to, capture.from));
    let wins_chariot =
        victim.kind == Kind::Chariot && matches!(attacker.kind, Kind::Horse | Kind::Cannon);
    !offers_exchange && (wins_chariot || !has_true_root(position, victim.side, capture))
}

/// Whether `defender` can legally take back after `capture`.
fn has_true_root(position: &Position, defender: Side, capture: Move) -> bool {
    let taken = position.after(capture);
    (taken.attackers(capture.to, taken.occupancy()) & taken.by_side(defender))
        .any(|root| taken.is_safe_for(defender, Move::new(root, capture.to)))
}
