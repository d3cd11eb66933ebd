//! What a side can win by force: at once, by a run of checks, or by a full exchange.

use super::Budget;
use super::forcing::{CHARIOT, Line, SOLDIER, Search, prize, stake};
use crate::{Move, Position, Square};

/// A way for the side to move to win material.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gain {
    /// Where the piece that takes the victim stands now.
    pub(super) attacker: Square,
    /// Where the chief piece that is taken stands now.
    pub(super) victim: Square,
    pub(super) amount: i32,
    /// Whether the first move takes it.
    pub(super) is_direct: bool,
    /// Whether the victim has a defender, so that it takes more than one piece to win it.
    pub(super) is_joint: bool,
}

impl Gain {
    /// Whether it simply takes a loose piece, or a greater one.
    pub(super) fn is_plain(&self) -> bool {
        self.is_direct && !self.is_joint
    }
}

/// Whether the opponent's own threats, which stand whatever the side to move does, count against it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Danger {
    Counted,
    LeftAside,
}

/// Every gain of the side to move. Neither side is in check.
pub(super) fn gains(position: &Position, danger: Danger, budget: Budget) -> Vec<Gain> {
    let mut search = Search::new(position, danger == Danger::LeftAside, budget);
    // Longer runs of checks are tried for as long as the budget lasts.
    let mut found = Vec::new();
    for checks in 0..=budget.winning_checks {
        let lines = search.sound_attacks(position, checks);
        if search.is_spent() && checks > 0 {
            break;
        }
        found = lines.iter().filter_map(|line| gain_of(position, line)).collect();
    }
    found
}

/// What `line` wins, if anything.
fn gain_of(start: &Position, line: &Line) -> Option<Gain> {
    let mut position = *start;
    let mut origins: [Square; Square::COUNT] = std::array::from_fn(Square::at);
    let (mut pieces, mut soldiers, mut chief) = (0, 0, None::<Gain>);
    let mut has_given_soldier = false;
    for (ply, &mv) in line.iter().enumerate() {
        let (amount, sign) = (prize(&position, mv), if ply % 2 == 0 { 1 } else { -1 });
        let [attacker, victim] = [mv.from, mv.to].map(|square| origins[square.index()]);
        if sign > 0 && amount > 0 && chief.is_none_or(|old| amount > old.amount && !old.is_plain())
        {
            let is_joint = is_protected(&position, mv);
            chief = Some(Gain { attacker, victim, amount, is_direct: ply == 0, is_joint });
            has_given_soldier = soldiers < 0;
        }
        *(if amount == SOLDIER { &mut soldiers } else { &mut pieces }) += sign * amount;
        origins[mv.to.index()] = attacker;
        position.play(mv);
    }
    // A soldier has no fixed value. Taking one for a piece wins nothing, and nor does giving one up
    // for anything less than a chariot.
    let is_no_loss = pieces >= 0 && (!has_given_soldier || pieces >= CHARIOT);
    // A pinned or busy piece still chases, unless taking would cost more than it brings.
    let (gain, amount) = (chief?, pieces + soldiers);
    let is_threat = amount > 0 || gain.is_plain() && gain.amount > SOLDIER;
    (is_no_loss && is_threat).then_some(Gain { amount, ..gain })
}

/// Whether the victim of `capture` has a defender, true or false, and is worth no more than its taker.
fn is_protected(position: &Position, capture: Move) -> bool {
    let taken = position.after(capture);
    let defenders = taken.attackers(capture.to, taken.occupancy()) & taken.by_side(taken.turn());
    !defenders.is_empty() && prize(position, capture) <= stake(position, capture)
}
