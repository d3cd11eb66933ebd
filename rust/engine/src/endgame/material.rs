//! The pieces of one table, and the numbering of their positions.

use std::fmt;

use arrayvec::ArrayVec;
use xiangqi_rules::{Kind, Piece, Side, Square};

use super::camp::{Camp, Guards};
use super::state::State;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Material {
    attackers: ArrayVec<Kind, 2>,
    /// The attacker's, then the defender's.
    guards: [Guards; 2],
}

impl Material {
    pub(super) fn of(state: &State) -> Self {
        let attackers = state.attackers.iter().map(|attacker| attacker.0).collect();
        Self { attackers, guards: Side::ALL.map(|side| state.camp(side).guards) }
    }

    /// What one capture can leave, short of no attacker at all.
    pub(super) fn reductions(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for kind in (0..2).filter(|&kind| self.guards[1][kind] > 0) {
            let mut less = self.clone();
            less.guards[1][kind] -= 1;
            all.push(less);
        }
        if self.attackers.len() == 2 {
            let alone = |&kind| Self { attackers: [kind].into_iter().collect(), ..self.clone() };
            all.extend(self.attackers.iter().map(alone));
        }
        all
    }
}

impl fmt::Display for Material {
    /// Like `KNP-KAB`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let attackers: String =
            self.attackers.iter().map(|&kind| Piece::new(Side::Red, kind).letter()).collect();
        let [own, other] = self.guards.map(|[a, b]| "A".repeat(a.into()) + &"B".repeat(b.into()));
        write!(f, "K{attackers}{own}-K{other}")
    }
}

/// Numbers a material's positions. One whose defenders are the mirror image of another's shares
/// its number.
pub(super) struct Numbering {
    pub(super) material: Material,
    camps: [Vec<usize>; 2],
    /// For each attacker the points it can stand on, and each point's place among those.
    points: Vec<(Vec<Square>, [Option<u8>; 90])>,
}

impl Numbering {
    pub(super) fn new(material: Material) -> Self {
        let camps = [0, 1].map(|side| {
            let fits = |camp: &Camp| {
                camp.guards == material.guards[side] && (side == 0 || camp.folded_rank.is_some())
            };
            (0..Camp::all().len()).filter(|&place| fits(&Camp::all()[place])).collect()
        });
        let points = |&kind: &Kind| {
            let is_soldiers = |square: &Square| {
                square.rank() >= 5 || square.rank() >= 3 && square.file().is_multiple_of(2)
            };
            let list: Vec<_> = Square::all()
                .filter(|square| kind != Kind::Soldier || is_soldiers(square))
                .collect();
            let mut places = [None; 90];
            for (place, square) in (0..).zip(&list) {
                places[square.index()] = Some(place);
            }
            (list, places)
        };
        Self { camps, points: material.attackers.iter().map(points).collect(), material }
    }

    /// The count of numbers, with either side to move.
    pub(super) fn len(&self) -> usize {
        let attackers: usize = self.points.iter().map(|points| points.0.len()).product();
        2 * self.camps[0].len() * self.camps[1].len() * attackers
    }

    /// None if a soldier stands where none can.
    #[inline]
    pub(super) fn number(&self, state: &State) -> Option<usize> {
        let Some(defenders) = state.camp(Side::Black).folded_rank else {
            return self.number(&state.mirrored());
        };
        let mut number = state.turn.index() * self.camps[1].len() + defenders;
        number = number * self.camps[0].len() + state.camp(Side::Red).rank;
        for ((list, places), attacker) in self.points.iter().zip(&state.attackers) {
            number = number * list.len() + usize::from(places[attacker.1.index()]?);
        }
        Some(number)
    }

    pub(super) fn state(&self, number: usize) -> State {
        let mut rest = number as u32;
        let mut digit = |base: usize| {
            let digit = rest % base as u32;
            rest /= base as u32;
            digit as usize
        };
        let places = self.material.attackers.iter().zip(&self.points).rev();
        let mut attackers: ArrayVec<_, 2> =
            places.map(|(&kind, (list, _))| (kind, list[digit(list.len())])).collect();
        attackers.reverse();
        let camps = self.camps.each_ref().map(|camps| camps[digit(camps.len())]);
        State { turn: Side::ALL[digit(2)], camps, attackers }
    }
}
