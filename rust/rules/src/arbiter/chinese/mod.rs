//! Who must vary a repetition under the Chinese national rules of 2020.

mod forcing;
mod gain;
mod label;
mod mate;

use super::conduct::follow;
use crate::{Attack, Conduct, Forfeit, Label, Offence, Position, Side};

/// The plies without a capture that draw a game.
pub(super) const MOVE_LIMIT: u8 = 120;
/// In so many rounds from the usual start, Red must vary from a repetition that would be drawn.
pub(super) const OPENING_ROUNDS: u32 = 25;

/// How far the threats of one move are followed. It counts positions, so every device agrees.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    positions: u32,
    mating_checks: u8,
    winning_checks: u8,
}

impl Budget {
    /// For a verdict.
    pub(super) const FULL: Self = Self { positions: 12_000, mating_checks: 7, winning_checks: 3 };
    /// For an engine, which meets thousands of repetitions in one search.
    pub(super) const GLANCE: Self = Self { positions: 150, mating_checks: 1, winning_checks: 0 };

    fn is_spent(self) -> bool {
        self.positions == 0
    }

    fn spend(&mut self) -> bool {
        self.positions = self.positions.saturating_sub(1);
        !self.is_spent()
    }
}

/// Labels the moves between `positions`, each different move once.
struct Labeller<'a> {
    positions: &'a [Position],
    budget: Budget,
    known: Vec<((u64, u64), Conduct)>,
}

impl Labeller<'_> {
    fn conduct(&mut self, ply: usize) -> Conduct {
        let (before, after) = (&self.positions[ply], &self.positions[ply + 1]);
        let keys = (before.key(), after.key());
        if let Some(&(_, conduct)) = self.known.iter().find(|known| known.0 == keys) {
            return conduct;
        }
        let conduct = label::conduct(before, after, self.budget);
        self.known.push((keys, conduct));
        conduct
    }

    /// The moves of `side` with their plies, if every one of them attacks.
    fn attacks(&mut self, side: Side) -> Option<Vec<(usize, Conduct)>> {
        let positions = self.positions;
        let plies = (0..positions.len() - 1).filter(|&ply| positions[ply].turn() == side);
        let attack = |ply| Some((ply, self.conduct(ply))).filter(|(_, made)| made.threat.is_some());
        plies.map(attack).collect()
    }
}

pub(super) fn conduct(positions: &[Position]) -> Vec<Conduct> {
    let mut labeller = Labeller { positions, budget: Budget::FULL, known: Vec::new() };
    (1..positions.len()).map(|end| labeller.conduct(end - 1)).collect()
}

/// How grave a side's conduct is when every move of it attacks. The graver side must vary.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    /// A mix, or chases that are joint.
    Lesser,
    /// Only mate threats, or only chases of a chariot or an unprotected piece.
    Greater,
    OnlyChecks,
}

fn classify(attacks: &[(usize, Conduct)]) -> (Gravity, Offence) {
    let only = |labels: &[Label]| attacks.iter().all(|(_, made)| labels.contains(&made.label));
    if only(&[Label::Check]) {
        (Gravity::OnlyChecks, Offence::PerpetualCheck)
    } else if only(&[Label::MateThreat]) {
        (Gravity::Greater, Offence::PerpetualAttack)
    } else if only(&[Label::Chase]) {
        (Gravity::Greater, Offence::PerpetualChase)
    } else if only(&[Label::Chase, Label::JointChase]) {
        (Gravity::Lesser, Offence::PerpetualChase)
    } else {
        (Gravity::Lesser, Offence::PerpetualAttack)
    }
}

pub(super) fn judge_repetition(positions: &[Position], budget: Budget) -> Option<Forfeit> {
    positions.get(1)?;
    let mut labeller = Labeller { positions, budget, known: Vec::new() };
    let [red, black] = Side::ALL.map(|side| labeller.attacks(side));
    let gravity = |attacks: &Option<Vec<_>>| attacks.as_deref().map(|made| classify(made).0);
    let (offender, attacks) = match gravity(&red).cmp(&gravity(&black)) {
        std::cmp::Ordering::Greater => (Side::Red, red?),
        std::cmp::Ordering::Less => (Side::Black, black?),
        std::cmp::Ordering::Equal => return None,
    };
    let &(last_ply, last) = attacks.last()?;
    let (threat, since) = (last.threat?, &positions[last_ply + 1..]);
    let evidence = |(_, made): &(usize, Conduct)| {
        made.threat.map(|threat| Attack { mv: made.mv, attacker: threat.from, target: threat.to })
    };
    Some(Forfeit {
        offender,
        offence: classify(&attacks).1,
        attackers: [follow(threat.from, since)].into_iter().collect(),
        target: follow(threat.to, since),
        attacks: attacks.iter().filter_map(evidence).collect(),
    })
}
