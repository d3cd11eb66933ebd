//! What the policy sees of a position, and of each quiet move in it.

use xiangqi_rules::attacks::{self, Occupancy};
use xiangqi_rules::{Bitboard, Kind, Move, Position, Square};

use crate::cover::{Cover, majors};
use crate::nnue::features::placement;
use crate::nnue::relation::PLACEMENTS;

/// Each placement is safe, attacked and defended, or hanging.
pub const INPUTS: usize = 3 * PLACEMENTS;

const KINDS: usize = Kind::ALL.len();
const DESTINATION: usize = KINDS * Square::COUNT;
const SAFETY: usize = 2 * DESTINATION;
const THREATS: usize = SAFETY + KINDS * 8 * 8;
const FREEDOM: usize = THREATS + KINDS * 64;
/// The number of traits that moves can have.
pub(super) const TRAITS: usize = FREEDOM + KINDS * 18;

/// A move's origin, destination, safety at both, threats, and freedom afterwards.
pub type Traits = [u16; 5];

/// A position as its side to move sees it.
pub struct Scene<'a> {
    position: &'a Position,
    own: Cover,
    enemy: Cover,
    /// The general, the chariots, loose and defended horses and cannons, and other loose pieces.
    targets: [Bitboard; 5],
    /// The chariots and cannons in line with the enemy general.
    aimed: Bitboard,
}

impl<'a> Scene<'a> {
    /// Works out who covers what.
    #[inline(always)]
    pub fn of(position: &'a Position) -> Self {
        let side = position.turn();
        let (own, enemy) = (Cover::of(position, side), Cover::of(position, !side));
        let (general, chariots) =
            (position.by_kind(Kind::General), position.by_kind(Kind::Chariot));
        let leapers = majors(position) ^ chariots;
        let small = !(general | chariots | leapers);
        let targets =
            [general, chariots, leapers & !enemy.all, leapers & enemy.all, small & !enemy.all];
        let aimed = attacks::lines(position.general(!side))
            & position.by_side(side)
            & (chariots | position.by_kind(Kind::Cannon));
        Self {
            position,
            own,
            enemy,
            targets: targets.map(|points| points & position.by_side(!side)),
            aimed,
        }
    }

    /// Calls `visit` with the input of each piece.
    #[inline(always)]
    pub fn inputs(&self, mut visit: impl FnMut(usize)) {
        let (position, side) = (self.position, self.position.turn());
        let by_foe =
            position.by_side(side) & self.enemy.all | position.by_side(!side) & self.own.all;
        let hanging = by_foe & !(self.own.all & self.enemy.all);
        for square in position.occupied() {
            let Some(piece) = position.piece_at(square) else { continue };
            let state =
                usize::from(by_foe.contains(square)) + usize::from(hanging.contains(square));
            visit(state * PLACEMENTS + placement(side, piece, square));
        }
    }

    /// Calls `visit` with each legal move that takes nothing.
    #[inline(always)]
    pub fn quiet_moves(&self, mut visit: impl FnMut(Move, Traits)) {
        let (position, side) = (self.position, self.position.turn());
        let mut origins = arrayvec::ArrayVec::<_, 16>::new();
        position.for_each_legal(!position.occupied(), |from, to| _ = origins.try_push((from, to)));
        for (from, destinations) in origins {
            let Some(piece) = position.piece_at(from) else { continue };
            let (kind, mut occupancy) = (piece.kind, *position.occupancy());
            occupancy.remove(from);
            let place = |at: Square| kind.index() * Square::COUNT + at.relative_to(side).index();
            let unthreatened = !self.strikes(kind, from, &occupancy);
            let before = self.enemy.danger(from) * 2 + usize::from(self.own.all.contains(from));
            let guarded = self.own.backing(kind);
            for to in destinations {
                let (mv, strikes) = (Move::new(from, to), self.strikes(kind, to, &occupancy));
                let after = self.enemy.danger(to) * 2 + usize::from(guarded.contains(to));
                let is_hit =
                    |group: &Bitboard| usize::from(group.intersects(strikes & unthreatened));
                let threats = self.targets.iter().fold(0, |bits, group| bits * 2 + is_hit(group));
                let freedom = (strikes & !position.by_side(side)).len().min(17) as usize;
                let traits = [
                    place(from),
                    DESTINATION + place(to),
                    SAFETY + (kind.index() * 8 + before) * 8 + after,
                    THREATS + (kind.index() * 32 + threats) * 2 + usize::from(self.unmasks(mv)),
                    FREEDOM + kind.index() * 18 + freedom,
                ];
                visit(mv, traits.map(|index| index as u16));
            }
        }
    }

    #[inline(always)]
    fn strikes(&self, kind: Kind, from: Square, occupancy: &Occupancy) -> Bitboard {
        match kind {
            Kind::Chariot => attacks::chariot(from, occupancy),
            Kind::Cannon => attacks::cannon(from, occupancy),
            Kind::Horse => attacks::horse(from, occupancy),
            Kind::Soldier => attacks::soldier(self.position.turn(), from),
            Kind::Elephant => attacks::elephant(from, occupancy),
            Kind::Advisor => attacks::advisor(from),
            Kind::General => attacks::general(from),
        }
    }

    /// Whether another piece gives check once `mv` has opened its line or given it a screen.
    #[inline(always)]
    fn unmasks(&self, mv: Move) -> bool {
        let general = self.position.general(!self.position.turn());
        let ends = Bitboard::of(mv.from) | Bitboard::of(mv.to);
        if self.aimed.is_empty() || !attacks::lines(general).intersects(ends) {
            return false;
        }
        let mut occupancy = *self.position.occupancy();
        occupancy.remove(mv.from);
        occupancy.insert(mv.to);
        let checks = attacks::chariot(general, &occupancy) & self.position.by_kind(Kind::Chariot)
            | attacks::cannon(general, &occupancy) & self.position.by_kind(Kind::Cannon);
        checks.intersects(self.aimed & !ends)
    }
}
