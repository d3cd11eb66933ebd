//! The pieces of one table.

use std::{fmt, iter};

use xiangqi_rules::{Kind, Piece, Side};

use super::camp::Guards;

pub(super) const ATTACKERS: [Kind; 4] = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Material {
    /// How many Red has of each of the [`ATTACKERS`], and how many Black has.
    attackers: [[u8; 4]; 2],
    pub(super) guards: [Guards; 2],
}

impl Material {
    #[inline]
    pub(super) fn new(pieces: impl Iterator<Item = Piece>, guards: [Guards; 2]) -> Self {
        let mut attackers = [[0; 4]; 2];
        for piece in pieces {
            let place = ATTACKERS.iter().position(|&kind| kind == piece.kind).unwrap_or_default();
            attackers[piece.side.index()][place] += 1;
        }
        Self { attackers, guards }
    }

    pub(super) fn attackers(self, side: Side) -> impl Iterator<Item = Piece> {
        let counts = ATTACKERS.into_iter().zip(self.attackers[side.index()]);
        counts.flat_map(move |(kind, count)| iter::repeat_n(Piece::new(side, kind), count.into()))
    }

    /// Whether the weaker side has an attacker too.
    pub(super) fn is_armed(self) -> bool {
        self.attackers[1] != [0; 4]
    }

    /// Whether Red is the stronger, or as strong. Only such tables are made.
    #[inline]
    pub(super) fn is_upright(self) -> bool {
        let strength = |side: usize| {
            (self.attackers[side].iter().sum::<u8>(), self.attackers[side], self.guards[side])
        };
        !self.is_armed() || strength(0) >= strength(1)
    }

    /// What one capture can leave, short of no attacker at all.
    pub(super) fn reductions(self) -> Vec<Self> {
        let mut all = Vec::new();
        for side in [1, 0] {
            let has_enemy = side == 1 || self.is_armed();
            for kind in (0..2).filter(|&kind| has_enemy && self.guards[side][kind] > 0) {
                let mut less = self;
                less.guards[side][kind] -= 1;
                all.push(less);
            }
            for kind in (0..4).filter(|&kind| self.attackers[side][kind] > 0) {
                let mut less = self;
                less.attackers[side][kind] -= 1;
                all.push(less);
            }
        }
        all.retain(|less| less.attackers != [[0; 4]; 2]);
        for less in all.iter_mut().filter(|less| !less.is_upright()) {
            less.attackers.reverse();
            less.guards.reverse();
        }
        all
    }
}

impl fmt::Display for Material {
    /// Like `KNP-KAB`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, black] = Side::ALL.map(|side| {
            let letter = |piece: Piece| piece.letter().to_ascii_uppercase();
            let [advisors, elephants] = self.guards[side.index()].map(usize::from);
            String::from_iter(self.attackers(side).map(letter))
                + &"A".repeat(advisors)
                + &"B".repeat(elephants)
        });
        write!(f, "K{red}-K{black}")
    }
}
