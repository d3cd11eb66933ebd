//! A position in which only Red has attackers, in a form that is quick to move both ways.

use arrayvec::ArrayVec;
use xiangqi_rules::attacks::{self, Occupancy};
use xiangqi_rules::{Bitboard, Kind, Position, Side, Square};

use super::camp::Camp;

pub(super) const ATTACKERS: [Kind; 4] = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];

#[derive(Clone)]
pub(super) struct State {
    pub(super) turn: Side,
    /// Red's camp, then Black's.
    pub(super) camps: [usize; 2],
    /// In the order of [`ATTACKERS`].
    pub(super) attackers: ArrayVec<(Kind, Square), 2>,
}

impl State {
    /// The colours are swapped if it is Black that has the attackers.
    pub(super) fn of(position: &Position) -> Option<Self> {
        if position.covers().is_some() {
            return None;
        }
        let armed =
            ATTACKERS.into_iter().fold(Bitboard::EMPTY, |all, kind| all | position.by_kind(kind));
        let side =
            Side::ALL.into_iter().find(|&side| !armed.intersects(position.by_side(!side)))?;
        let mut attackers = ArrayVec::new();
        for kind in ATTACKERS {
            for square in position.by_kind(kind) {
                attackers.try_push((kind, square.relative_to(side))).ok()?;
            }
        }
        let turn = if position.turn() == side { Side::Red } else { Side::Black };
        Some(Self {
            turn,
            camps: [Camp::of(position, side)?, Camp::of(position, !side)?],
            attackers,
        })
    }

    pub(super) fn camp(&self, side: Side) -> &'static Camp {
        &Camp::all()[self.camps[side.index()]]
    }

    pub(super) fn mirrored(&self) -> Self {
        Self {
            turn: self.turn,
            camps: Side::ALL.map(|side| self.camp(side).mirror),
            attackers: self.attackers.iter().map(|&(kind, at)| (kind, at.mirrored())).collect(),
        }
    }

    /// No two pieces share a point, and the side that has just moved is not in check.
    pub(super) fn is_legal(&self) -> bool {
        let (occupied, red, black) =
            (self.occupied(), self.camp(Side::Red), self.camp(Side::Black));
        let count = red.pieces[0].len() + black.pieces[1].len() + self.attackers.len() as u32;
        let general = black.general.relative_to(Side::Black);
        let screens = |from| (attacks::between(from, general) & occupied).len();
        let checks = |&(kind, from): &(Kind, Square)| match kind {
            Kind::Chariot => attacks::lines(general).contains(from) && screens(from) == 0,
            Kind::Cannon => attacks::lines(general).contains(from) && screens(from) == 1,
            Kind::Horse => {
                attacks::horse_unblocked(from).contains(general)
                    && attacks::horse(from, &self.occupancy()).contains(general)
            }
            _ => attacks::soldier(Side::Red, from).contains(general),
        };
        occupied.len() == count
            && (red.general.file() != general.file() || screens(red.general) > 0)
            && (self.turn == Side::Black || !self.attackers.iter().any(checks))
    }

    /// Shows `visit` where each move leads, legal or not, and whether it is a capture, until it
    /// says no. Says whether it got through them all.
    pub(super) fn all_moves(&self, mut visit: impl FnMut(&Self, bool) -> bool) -> bool {
        let (side, occupied) = (self.turn, self.occupied());
        let passed = Self { turn: !side, ..self.clone() };
        for step in &self.camp(side).steps {
            let (to, through) = (step.to.relative_to(side), step.through.relative_to(side));
            if through != to && occupied.contains(through)
                || side == Side::Red && occupied.contains(to)
            {
                continue;
            }
            let mut next = passed.clone();
            next.camps[side.index()] = step.next;
            next.attackers.retain(|attacker| attacker.1 != to);
            if !visit(&next, occupied.contains(to)) {
                return false;
            }
        }
        side == Side::Black || self.all_attacks(&passed, visit)
    }

    fn all_attacks(&self, passed: &Self, mut visit: impl FnMut(&Self, bool) -> bool) -> bool {
        let (occupied, occupancy) = (self.occupied(), self.occupancy());
        for (slot, &(kind, from)) in self.attackers.iter().enumerate() {
            let (quiet, hits) = match kind {
                Kind::Chariot => (attacks::chariot(from, &occupancy), None),
                Kind::Cannon => {
                    (attacks::chariot(from, &occupancy), Some(attacks::cannon(from, &occupancy)))
                }
                Kind::Horse => (attacks::horse(from, &occupancy), None),
                _ => (attacks::soldier(Side::Red, from), None),
            };
            let mut next = passed.clone();
            for &(guard, left) in &self.camp(Side::Black).losses {
                let to = guard.relative_to(Side::Black);
                (next.attackers[slot].1, next.camps[1]) = (to, left);
                if hits.unwrap_or(quiet).contains(to) && !visit(&next, true) {
                    return false;
                }
            }
            next.camps = self.camps;
            for to in quiet & !occupied {
                next.attackers[slot].1 = to;
                if !visit(&next, false) {
                    return false;
                }
            }
        }
        true
    }

    /// Shows `visit` each position, legal or not, from which a quiet move leads here.
    pub(super) fn for_each_origin(&self, mut visit: impl FnMut(&Self)) {
        let (side, occupied) = (!self.turn, self.occupied());
        let mut earlier = Self { turn: side, ..self.clone() };
        for step in &self.camp(side).steps {
            if [step.to, step.through]
                .iter()
                .all(|square| !occupied.contains(square.relative_to(side)))
            {
                earlier.camps[side.index()] = step.next;
                visit(&earlier);
            }
        }
        if side == Side::Black {
            return;
        }
        earlier.camps = self.camps;
        let occupancy = self.occupancy();
        for (slot, &(kind, to)) in self.attackers.iter().enumerate() {
            let origins = match kind {
                Kind::Chariot | Kind::Cannon => attacks::chariot(to, &occupancy),
                Kind::Horse => attacks::horse_origins(to, &occupancy),
                _ => attacks::soldier_origins(Side::Red, to),
            };
            for from in origins & !occupied {
                earlier.attackers[slot].1 = from;
                visit(&earlier);
            }
            earlier.attackers[slot].1 = to;
        }
    }

    fn occupied(&self) -> Bitboard {
        let camps = self.camp(Side::Red).pieces[0] | self.camp(Side::Black).pieces[1];
        self.attackers.iter().fold(camps, |all, attacker| all | Bitboard::of(attacker.1))
    }

    fn occupancy(&self) -> Occupancy {
        let mut occupancy = Occupancy::default();
        self.occupied().for_each(|square| occupancy.insert(square));
        occupancy
    }
}
