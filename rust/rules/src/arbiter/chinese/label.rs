//! Whether a move is a check, a mate threat, a chase or idle.

use super::gain::{Danger, Gain, gains};
use super::{Budget, mate};
use crate::arbiter::conduct::move_between;
use crate::{Conduct, Kind, Label, Move, Position, Side, Square};

pub(super) fn conduct(before: &Position, after: &Position, budget: Budget) -> Conduct {
    let (side, mv) = (before.turn(), move_between(before, after));
    let (label, threat) = match effect(before, mv, after, budget) {
        Some((label, attacker, target)) => (label, Some(Move::new(attacker, target))),
        None => (Label::Idle, None),
    };
    Conduct { side, mv, label, threat }
}

/// The heaviest effect of `mv`, with the piece that attacks and its target.
fn effect(
    before: &Position,
    mv: Move,
    after: &Position,
    budget: Budget,
) -> Option<(Label, Square, Square)> {
    let side = before.turn();
    if let Some(checker) = after.checkers().first() {
        return Some((Label::Check, checker, after.general(!side)));
    }
    // Whatever a general uncovers by stepping out of check is idle.
    if before.is_check() && mv.from == before.general(side) {
        return None;
    }
    let mut again = *after;
    again.pass();
    if let Some(first) = mate::by_checks(&again, budget) {
        return Some((Label::MateThreat, first.from, after.general(!side)));
    }
    let mut chases = gains(&again, Danger::LeftAside, budget);
    chases.retain(|gain| !is_holding_a_draw(after, side, gain));
    let chase = new_chases(before, mv, &again, chases, budget)
        .into_iter()
        .max_by_key(|gain| (!gain.is_joint, gain.amount, gain.is_direct))?;
    let label = if chase.is_joint { Label::JointChase } else { Label::Chase };
    Some((label, chase.attacker, chase.victim))
}

/// A side's last attacker, which defends against a stronger force, may attack guards from its post.
fn is_holding_a_draw(position: &Position, side: Side, gain: &Gain) -> bool {
    let guards = position.by_kind(Kind::Advisor) | position.by_kind(Kind::Elephant);
    let attackers =
        |side| (position.by_side(side) & !guards & !position.by_kind(Kind::General)).len();
    guards.contains(gain.victim) && attackers(side) == 1 && attackers(!side) > 1
}

/// Those of `chases` that `mv` has brought about. It is still the mover's turn in `again`.
fn new_chases(
    before: &Position,
    mv: Move,
    again: &Position,
    mut chases: Vec<Gain>,
    budget: Budget,
) -> Vec<Gain> {
    if chases.is_empty() {
        return chases;
    }
    if before.is_check() {
        let stood = |gain: &&Gain| stood_during_check(before, mv, again, gain);
        let old = Vec::from_iter(chases.iter().filter(stood).copied());
        chases.retain(|gain| !is_among(&old, gain));
        return chases;
    }
    let earlier = |danger| {
        let moved = |square| if square == mv.from { mv.to } else { square };
        let followed = |gain: Gain| Gain { attacker: moved(gain.attacker), ..gain };
        Vec::from_iter(gains(before, danger, budget).into_iter().map(followed))
    };
    let old = earlier(Danger::LeftAside);
    let (stale, mut fresh): (Vec<_>, Vec<_>) = chases.iter().partition(|gain| is_among(&old, gain));
    if fresh.is_empty() {
        // A piece that escapes makes an old threat real. That is a chase only if it helps in it.
        let real = earlier(Danger::Counted);
        let unhelped = without(again, mv.to).map(|rest| gains(&rest, Danger::LeftAside, budget));
        let is_helped = |gain: &Gain| unhelped.as_ref().is_some_and(|rest| !is_among(rest, gain));
        let is_revived = |gain: &Gain| {
            old.iter().any(|other| other.victim == gain.victim) && !is_among(&real, gain)
        };
        for mut gain in stale.into_iter().filter(|gain| is_revived(gain) && is_helped(gain)) {
            let is_chariot = again.by_kind(Kind::Chariot).contains(gain.victim);
            gain.is_joint |= is_chariot && gain.attacker != mv.to;
            fresh.push(gain);
        }
    }
    fresh
}

/// A plain attack on a loose piece is new unless the same piece made it before. Any other threat must
/// win more than could be won already.
fn is_among(known: &[Gain], gain: &Gain) -> bool {
    if gain.is_plain() {
        let pair = |gain: &Gain| (gain.attacker, gain.victim);
        let paid = |other: &Gain| other.amount > 0 || gain.amount <= 0;
        known.iter().any(|other| pair(other) == pair(gain) && paid(other))
    } else {
        known.iter().any(|other| other.amount >= gain.amount)
    }
}

/// Whether only the check kept the mover from that capture, so that the checker has itself to blame.
fn stood_during_check(before: &Position, mv: Move, again: &Position, gain: &Gain) -> bool {
    let support = |position: &Position| {
        let bearing = position.attackers(gain.victim, position.occupancy());
        let count = |side| (bearing & position.by_side(side)).len() as i32;
        count(before.turn()) - count(!before.turn())
    };
    let origin = if gain.attacker == mv.to { mv.from } else { gain.attacker };
    gain.is_direct
        && before.reach(origin).contains(gain.victim)
        && support(before) >= support(again)
}

/// `position` without the piece on `square`, unless that leaves a general attacked or missing.
fn without(position: &Position, square: Square) -> Option<Position> {
    let mut setup = position.setup();
    setup.set(square, None);
    setup.diagram_position().ok().filter(|rest| !rest.is_check())
}
