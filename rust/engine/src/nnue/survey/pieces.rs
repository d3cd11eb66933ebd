//! How free and how safe a side's pieces are, and what they threaten.

use xiangqi_rules::{Bitboard, Kind, Square, attacks};

use super::neighbours::NOBODY;
use super::{ATTACKERS, Moves, Relation, Survey, count};
use crate::cover::majors;

impl Survey<'_> {
    #[inline(always)]
    pub(super) fn mobility(&mut self) -> Moves {
        let (position, side, enemy) = (self.position, self.side, self.enemy);
        let (occupancy, vacant) = (position.occupancy(), !position.by_side(side));
        let (tame, mut moves) = (!(enemy.small | enemy.horses), Moves::default());
        let [chariots, horses, _] = &self.own.each;
        for (&covered, from) in chariots.iter().zip(position.pieces(side, Kind::Chariot)) {
            let points = covered & vacant;
            self.add(Relation::ChariotMoves(count(points & tame)));
            moves.safe[0] |= self.footing(0, from, points & !enemy.minor);
        }
        for (&covered, from) in horses.iter().zip(position.pieces(side, Kind::Horse)) {
            let points = covered & vacant & !enemy.small;
            self.add(Relation::HorseMoves(count(points)));
            moves.safe[1] |= self.footing(1, from, points);
            self.legs(from);
        }
        for from in position.pieces(side, Kind::Cannon) {
            let points = attacks::chariot(from, occupancy) & !position.occupied();
            self.add(Relation::CannonMoves(count(points & tame)));
            moves.safe[2] |= self.footing(2, from, points & !enemy.small);
            moves.slides |= points;
        }
        for from in position.pieces(side, Kind::Soldier) {
            moves.safe[3] |= attacks::soldier(side, from);
        }
        moves.safe[3] &= vacant & (!enemy.all | self.own.twice);
        moves
    }

    /// Returns those of the `points`, which no cheaper piece covers, where the piece would stand.
    #[inline(always)]
    fn footing(&mut self, by: usize, from: Square, points: Bitboard) -> Bitboard {
        let (own, enemy) = (self.own, self.enemy);
        let safe = points & (!enemy.all | own.backing(ATTACKERS[by]) & !enemy.twice);
        let rank = from.relative_to(self.side).rank();
        self.add(Relation::Footing {
            by,
            zone: usize::from(rank > 2) + usize::from(rank > 4),
            is_attacked: enemy.all.contains(from),
            is_defended: own.all.contains(from),
            freedom: [0, 1, 2, 3, 3, 4][count(safe).min(5)],
        });
        safe
    }

    #[inline(always)]
    fn legs(&mut self, horse: Square) {
        let leg = |heading| self.neighbours.adjacent(self.side, horse, heading);
        self.add(Relation::Legs {
            ahead: leg(0) / 7,
            beside: usize::from(leg(2) != NOBODY) + usize::from(leg(3) != NOBODY),
            is_blocked_behind: leg(1) != NOBODY,
            rank: horse.relative_to(self.side).rank().into(),
        });
    }

    #[inline(always)]
    pub(super) fn safety(&mut self) {
        let (position, own, enemy) = (self.position, self.own, self.enemy);
        let pieces = position.by_side(self.side);
        self.add(Relation::Loose(count(majors(position) & pieces & !own.all)));
        for square in pieces & enemy.all {
            let Some(victim) = position.piece_at(square).map(|piece| piece.kind) else { continue };
            let cheaper = [enemy.small, enemy.small | enemy.horses, enemy.minor];
            let by = cheaper.iter().map(|points| usize::from(!points.contains(square))).sum();
            let is_defended = own.all.contains(square);
            self.add(Relation::Attacked { victim, by, is_defended });
            let defenders = usize::from(is_defended) + usize::from(own.twice.contains(square));
            self.add(Relation::Contest {
                victim,
                danger: enemy.danger(square) - 1,
                is_attacked_twice: enemy.twice.contains(square),
                defence: if own.small.contains(square) { 3 } else { defenders },
                is_home: square.is_home_of(self.side),
            });
        }
    }

    #[inline(always)]
    pub(super) fn rays(&mut self) {
        let is_enemy = |occupant: usize| (7..NOBODY).contains(&occupant);
        let (general, chariot) = (7 + Kind::General.index(), 7 + Kind::Chariot.index());
        for (by, kind) in [Kind::Chariot, Kind::Cannon].into_iter().enumerate() {
            for from in self.position.pieces(self.side, kind) {
                for heading in 0..4 {
                    let [first, second, third] = self.neighbours.ray(self.side, from, heading);
                    let ray = Relation::Ray { by, heading: heading.min(2), first, second };
                    self.add_if(is_enemy(first) | is_enemy(second), ray);
                    if kind == Kind::Cannon {
                        let pin = Relation::Pin { on_general: third == general, first, second };
                        self.add_if((third == general) | (third == chariot), pin);
                    }
                }
            }
        }
    }

    /// Moves that would attack a piece which must then move or be defended.
    #[inline(always)]
    pub(super) fn threats(&mut self, moves: &Moves) {
        let (position, occupancy) = (self.position, self.position.occupancy());
        let mut threats = 0_u32;
        for (victim, &kind) in ATTACKERS[..3].iter().enumerate() {
            let targets = position.pieces(!self.side, kind);
            for (&covered, target) in self.enemy.each[victim].iter().zip(targets) {
                // A chariot or a cannon is attacked by its like from the points that it covers.
                let (in_line, over_screen) = match kind {
                    Kind::Chariot => (covered, attacks::beyond_screens(target, occupancy)),
                    Kind::Cannon => (attacks::chariot(target, occupancy), covered),
                    _ => (
                        attacks::chariot(target, occupancy),
                        attacks::beyond_screens(target, occupancy),
                    ),
                };
                let is_loose = !self.enemy.all.contains(target);
                let fears_leapers = is_loose | (kind == Kind::Chariot);
                let origins = [
                    (is_loose, in_line),
                    (fears_leapers, attacks::horse_origins(target, occupancy)),
                    (fears_leapers, over_screen),
                    (true, attacks::soldier_origins(self.side, target)),
                ];
                for (by, (is_feared, origins)) in origins.into_iter().enumerate() {
                    let holds = is_feared & origins.intersects(moves.safe[by]);
                    threats |= u32::from(holds) << ((by * 3 + victim) * 2 + usize::from(is_loose));
                }
            }
        }
        while threats != 0 {
            let bit = threats.trailing_zeros() as usize;
            self.add(Relation::Threat { by: bit / 6, victim: bit / 2 % 3, is_loose: bit % 2 == 1 });
            threats &= threats - 1;
        }
    }
}
