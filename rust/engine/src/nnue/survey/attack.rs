//! How the generals are pressed.

use xiangqi_rules::{Kind, attacks};

use super::{ATTACKERS, HALVES, Moves, PALACES, Relation, Survey, count};

impl Survey<'_> {
    #[inline(always)]
    pub(super) fn palace(&mut self) {
        let (position, side, attacked) = (self.position, self.side, self.enemy.direct);
        let steps = attacks::general(position.general(side));
        self.add(Relation::Palace {
            exits: count(steps & !(position.by_side(side) | attacked)),
            attacked: count(PALACES[side.index()] & attacked),
        });
    }

    #[inline(always)]
    pub(super) fn aims(&mut self) {
        let (position, side) = (self.position, self.side);
        let target = position.general(!side);
        let aligned = attacks::lines(target) & position.by_side(side);
        for (by, kind) in [Kind::Cannon, Kind::Chariot, Kind::General].into_iter().enumerate() {
            for from in aligned & position.by_kind(kind) {
                let between = attacks::between(from, target);
                self.add(Relation::Aim {
                    by,
                    on_file: from.file() == target.file(),
                    own: count(between & position.by_side(side)).min(2),
                    enemy: count(between & position.by_side(!side)).min(3),
                });
            }
        }
    }

    #[inline(always)]
    pub(super) fn invaders(&mut self) {
        let (position, side) = (self.position, self.side);
        let across = position.by_side(side) & HALVES[(!side).index()];
        let target = position.general(!side).relative_to(!side);
        let general = usize::from(target.rank() * 2 + u8::from(target.file() == 4));
        let mut majors = 0;
        for (by, kind) in ATTACKERS.into_iter().enumerate() {
            let pieces = across & position.by_kind(kind);
            for square in pieces {
                let square = square.relative_to(!side);
                let is_on_right = (target.file(), square.file()) > (4, 4);
                let point = if is_on_right { square.mirrored() } else { square }.index();
                self.add(Relation::Approach { by, general, point });
            }
            if kind != Kind::Soldier {
                majors = majors * 3 + count(pieces);
            }
        }
        if majors > 0 {
            self.add(Relation::Invasion { majors, guards: self.enemy_guards() });
        }
    }

    #[inline(always)]
    pub(super) fn checks(&mut self, moves: &Moves) {
        let (position, side, own) = (self.position, self.side, self.own);
        let (target, occupancy) = (position.general(!side), position.occupancy());
        let exits =
            count(attacks::general(target) & !(position.by_side(!side) | own.direct)).min(2);
        let points = [
            own.chariots & attacks::chariot(target, occupancy),
            own.horses & attacks::horse_origins(target, occupancy),
            moves.slides & attacks::beyond_screens(target, occupancy),
        ];
        for (by, points) in points.into_iter().enumerate() {
            let points = points & !position.by_side(side);
            let is_safe = points.intersects(!self.enemy.direct);
            self.add_if(!points.is_empty(), Relation::Check { by, is_safe, exits });
        }
    }
}
