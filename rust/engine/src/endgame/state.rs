//! A position of a few attackers and two camps, in a form that is quick to number.

use arrayvec::ArrayVec;
use xiangqi_rules::attacks::{self, Occupancy};
use xiangqi_rules::{Bitboard, Kind, Piece, Position, Setup, Side, Square};

use super::camp::Camp;
use super::material::{ATTACKERS, Material};

#[derive(Clone)]
pub(super) struct State {
    pub(super) turn: Side,
    /// Red's camp, then Black's.
    pub(super) camps: [usize; 2],
    /// Red's and then Black's, each in the order of [`ATTACKERS`].
    pub(super) attackers: ArrayVec<(Piece, Square), 3>,
}

impl State {
    /// The colours are swapped if Black is the stronger. None if a side has three attackers.
    pub(super) fn of(position: &Position) -> Option<Self> {
        if position.covers().is_some() {
            return None;
        }
        let mut attackers = ArrayVec::new();
        for side in Side::ALL {
            let before = attackers.len();
            for kind in ATTACKERS {
                for square in position.pieces(side, kind) {
                    attackers.try_push((Piece::new(side, kind), square)).ok()?;
                }
            }
            if attackers.len() > before + 2 {
                return None;
            }
        }
        let camps = [Camp::of(position, Side::Red)?, Camp::of(position, Side::Black)?];
        Some(Self { turn: position.turn(), camps, attackers }.upright())
    }

    pub(super) fn position(&self) -> Option<Position> {
        let mut setup = Setup { turn: self.turn, ..Setup::EMPTY };
        for side in Side::ALL {
            for &(kind, square) in &self.camp(side).members {
                setup.set(square.relative_to(side), Some(Piece::new(side, kind)));
            }
        }
        self.attackers.iter().for_each(|&(piece, square)| setup.set(square, Some(piece)));
        setup.position().ok()
    }

    pub(super) fn material(&self) -> Material {
        let guards = Side::ALL.map(|side| self.camp(side).guards);
        Material::new(self.attackers.iter().map(|attacker| attacker.0), guards)
    }

    /// With the stronger side as Red, as the tables have it.
    fn upright(mut self) -> Self {
        if !self.material().is_upright() {
            (self.turn, self.camps) = (!self.turn, [self.camps[1], self.camps[0]]);
            let reds = self.attackers.iter().filter(|it| it.0.side == Side::Red).count();
            self.attackers.rotate_left(reds);
            for (piece, square) in &mut self.attackers {
                (piece.side, *square) = (!piece.side, square.relative_to(Side::Black));
            }
        }
        self
    }

    #[inline]
    pub(super) fn camp(&self, side: Side) -> &'static Camp {
        &Camp::all()[self.camps[side.index()]]
    }

    #[inline]
    fn general(&self, side: Side) -> Square {
        self.camp(side).general.relative_to(side)
    }

    #[inline]
    fn pieces(&self, side: Side) -> Bitboard {
        let own = self.attackers.iter().filter(|attacker| attacker.0.side == side);
        own.fold(self.camp(side).pieces[side.index()], |all, it| all | Bitboard::of(it.1))
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bitboard {
        let camps = self.camp(Side::Red).pieces[0] | self.camp(Side::Black).pieces[1];
        self.attackers.iter().fold(camps, |all, attacker| all | Bitboard::of(attacker.1))
    }

    #[inline]
    pub(super) fn occupancy(&self) -> Occupancy {
        let mut all = self.camp(Side::Red).occupancy[0] | self.camp(Side::Black).occupancy[1];
        self.attackers.iter().for_each(|attacker| all.insert(attacker.1));
        all
    }

    /// No two pieces share a point, and the side that has just moved is not in check.
    #[inline]
    pub(super) fn is_legal(&self) -> bool {
        let (occupied, red, black) = (self.occupied(), Side::Red, Side::Black);
        let guards = self.camp(red).members.len() + self.camp(black).members.len();
        let (red, black) = (self.general(red), self.general(black));
        occupied.len() as usize == guards + self.attackers.len()
            && (red.file() != black.file() || attacks::between(red, black).intersects(occupied))
            && !self.gives_check(self.turn)
    }

    #[inline]
    pub(super) fn gives_check(&self, side: Side) -> bool {
        let general = self.general(!side);
        let screens = |from| (attacks::between(from, general) & self.occupied()).len();
        let checks = |&(piece, from): &(Piece, Square)| match piece.kind {
            _ if piece.side != side => false,
            Kind::Chariot => attacks::lines(general).contains(from) && screens(from) == 0,
            Kind::Cannon => attacks::lines(general).contains(from) && screens(from) == 1,
            Kind::Horse => {
                attacks::horse_unblocked(from).contains(general)
                    && attacks::horse(from, &self.occupancy()).contains(general)
            }
            _ => attacks::soldier(side, from).contains(general),
        };
        self.attackers.iter().any(checks)
    }

    /// Whether `side` attacks any piece, pinned or not. Without that it neither checks nor chases.
    pub(super) fn attacks_anything(&self, side: Side) -> bool {
        let (enemies, occupancy) = (self.pieces(!side), self.occupancy());
        let mut own = self.attackers.iter().filter(|attacker| attacker.0.side == side);
        self.camp(side).reach[side.index()].intersects(enemies)
            || own.any(|&(piece, from)| targets(piece, from, &occupancy).intersects(enemies))
    }

    /// Shows `visit` where each capture leads, legal or not and upright, until it says no. Says
    /// whether it got through them all.
    #[inline]
    pub(super) fn all_captures(&self, mut visit: impl FnMut(&Self) -> bool) -> bool {
        let side = self.turn;
        let prey = self.pieces(!side) & !Bitboard::of(self.general(!side));
        if prey.is_empty() {
            return true;
        }
        if self.camp(side).reach[side.index()].intersects(prey) {
            let occupied = self.occupied();
            for step in &self.camp(side).steps {
                let (to, through) = (step.to.relative_to(side), step.through.relative_to(side));
                if prey.contains(to) && (through == to || !occupied.contains(through)) {
                    let mut next = self.without(to);
                    next.camps[side.index()] = step.next;
                    if !visit(&next.upright()) {
                        return false;
                    }
                }
            }
        }
        for &(piece, from) in self.attackers.iter().filter(|attacker| attacker.0.side == side) {
            for to in targets(piece, from, &self.occupancy()) & prey {
                let mut next = self.without(to);
                next.attackers.iter_mut().filter(|it| it.1 == from).for_each(|it| it.1 = to);
                if !visit(&next.upright()) {
                    return false;
                }
            }
        }
        true
    }

    /// With the other side to move, and without its piece on `square`.
    fn without(&self, square: Square) -> Self {
        let (mut next, owner) = (Self { turn: !self.turn, ..self.clone() }, !self.turn);
        match self.camp(owner).losses.iter().find(|loss| loss.0.relative_to(owner) == square) {
            Some(&(_, left)) => next.camps[owner.index()] = left,
            None => next.attackers.retain(|attacker| attacker.1 != square),
        }
        next
    }
}

/// The points on which an attacker would take an enemy.
#[inline]
fn targets(piece: Piece, from: Square, occupancy: &Occupancy) -> Bitboard {
    match piece.kind {
        Kind::Chariot => attacks::chariot(from, occupancy),
        Kind::Cannon => attacks::cannon(from, occupancy),
        Kind::Horse => attacks::horse(from, occupancy),
        _ => attacks::soldier(piece.side, from),
    }
}
