//! Who is to blame for a repetition under the World Xiangqi Federation's rules.

mod chase;

use super::conduct::{follow, move_between};
use crate::{Attack, Conduct, Forfeit, Label, Move, Offence, Position, Side, Square};
use chase::chases;

/// The plies without a capture that draw a game.
pub(super) const MOVE_LIMIT: u8 = 100;

pub(super) fn judge_repetition(positions: &[Position]) -> Option<Forfeit> {
    let (last, earlier) = positions.split_last()?;
    let forfeit = Span { positions }.forfeit()?;
    let last_cycle = earlier.iter().rposition(|position| position.repeats(last)).unwrap_or(0);
    // When the cycles differ, a chase must also lose in the last cycle alone.
    if forfeit.offence == Offence::PerpetualChase && last_cycle > 0 {
        let alone = Span { positions: &positions[last_cycle..] }.forfeit()?;
        if alone.offender != forfeit.offender {
            return None;
        }
    }
    Some(forfeit)
}

pub(super) fn conduct(positions: &[Position]) -> Vec<Conduct> {
    let of_move = |pair: &[Position]| {
        let (before, after) = (&pair[0], &pair[1]);
        let (side, mv) = (before.turn(), move_between(before, after));
        let (label, threat) = match (after.checkers().first(), chases(before, mv, after).first()) {
            (Some(checker), _) => (Label::Check, Some(Move::new(checker, after.general(!side)))),
            (None, Some(chase)) => (Label::Chase, Some(Move::new(chase.attacker, chase.victim))),
            (None, None) => (Label::Idle, None),
        };
        Conduct { side, mv, label, threat }
    };
    positions.windows(2).map(of_move).collect()
}

/// How grave a side's conduct is. The graver side loses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    RootRemovalChase,
    Chase,
    Check,
}

/// Attacks on one piece, each with the number of plies played when it stood.
type Evidence = Vec<(usize, Attack)>;

/// The positions before, between and after some moves without a capture. There is at least one.
struct Span<'a> {
    positions: &'a [Position],
}

impl Span<'_> {
    fn forfeit(&self) -> Option<Forfeit> {
        let checks = Side::ALL.map(|side| self.perpetual_check(side));
        let [red, black] = if checks.iter().any(Option::is_some) {
            checks
        } else {
            Side::ALL.map(|side| self.perpetual_chase(side))
        };
        let gravity = |conduct: &Option<(Gravity, Evidence)>| conduct.as_ref().map(|found| found.0);
        let (offender, (gravity, evidence)) = match gravity(&red).cmp(&gravity(&black)) {
            std::cmp::Ordering::Greater => (Side::Red, red?),
            std::cmp::Ordering::Less => (Side::Black, black?),
            std::cmp::Ordering::Equal => return None,
        };
        let &(last_ply, last) = evidence.last()?;
        let end = self.positions.len() - 1;
        Some(Forfeit {
            offender,
            offence: match gravity {
                Gravity::Check => Offence::PerpetualCheck,
                Gravity::Chase | Gravity::RootRemovalChase => Offence::PerpetualChase,
            },
            attackers: evidence
                .iter()
                .map(|(ply, attack)| self.follow(attack.attacker, *ply, end))
                .collect(),
            target: self.follow(last.target, last_ply, end),
            attacks: evidence.into_iter().map(|(_, attack)| attack).collect(),
        })
    }

    /// The move after `ply` plies.
    fn move_at(&self, ply: usize) -> Move {
        move_between(&self.positions[ply], &self.positions[ply + 1])
    }

    fn plies_of(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.positions.len() - 1).filter(move |&ply| self.positions[ply].turn() == side)
    }

    /// Where the piece on `square` after `from` plies stands after `to` plies.
    fn follow(&self, square: Square, from: usize, to: usize) -> Square {
        follow(square, &self.positions[from..=to])
    }

    fn perpetual_check(&self, side: Side) -> Option<(Gravity, Evidence)> {
        let mut evidence = Evidence::new();
        for ply in self.plies_of(side) {
            let (mv, after) = (self.move_at(ply), &self.positions[ply + 1]);
            let (checkers, target) = (after.checkers(), after.general(!side));
            if checkers.is_empty() {
                return None;
            }
            evidence.extend(checkers.map(|attacker| (ply + 1, Attack { mv, attacker, target })));
        }
        Some((Gravity::Check, evidence))
    }

    fn perpetual_chase(&self, side: Side) -> Option<(Gravity, Evidence)> {
        let mut by_ply = Vec::new();
        for ply in self.plies_of(side) {
            let found = chases(&self.positions[ply], self.move_at(ply), &self.positions[ply + 1]);
            if found.is_empty() {
                return None;
            }
            by_ply.push((ply, found));
        }
        let (first_ply, first_chases) = by_ply.first()?;
        let pursuit_of = |mut target: Square| {
            let (mut gravity, mut evidence) = (Gravity::RootRemovalChase, Evidence::new());
            let mut seen_at = first_ply + 1;
            for (ply, found) in &by_ply {
                target = self.follow(target, seen_at, ply + 1);
                seen_at = ply + 1;
                if found.iter().all(|chase| chase.victim != target) {
                    return None;
                }
                for chase in found.iter().filter(|chase| chase.victim == target) {
                    if chase.is_fresh {
                        gravity = Gravity::Chase;
                    }
                    let attack =
                        Attack { mv: self.move_at(*ply), attacker: chase.attacker, target };
                    evidence.push((seen_at, attack));
                }
            }
            Some((gravity, evidence))
        };
        first_chases.iter().filter_map(|chase| pursuit_of(chase.victim)).max_by_key(|found| found.0)
    }
}
