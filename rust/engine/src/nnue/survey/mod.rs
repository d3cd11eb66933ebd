//! Finds the relations of one side. All of it is inlined, to be compiled for each SIMD path.

mod attack;
mod neighbours;
mod pieces;

use xiangqi_rules::{Bitboard, Kind, Position, Side, Square};

use super::relation::Relation;
use crate::cover::Cover;
use neighbours::Neighbours;

/// Inputs of relations as the side to move sees them. A side has at most 110.
pub(crate) struct Relations {
    inputs: [u16; 256],
    length: u8,
}

impl Relations {
    #[inline(always)]
    pub(crate) fn of(position: &Position) -> Self {
        let mut found = Self { inputs: [0; 256], length: 0 };
        let covers = [Cover::of(position, Side::Red), Cover::of(position, Side::Black)];
        let neighbours = &Neighbours::of(position);
        // Spelled out, so that each survey is compiled for its own side.
        let [red, black] = &covers;
        Survey { position, side: Side::Red, own: red, enemy: black, neighbours, found: &mut found }
            .run();
        Survey {
            position,
            side: Side::Black,
            own: black,
            enemy: red,
            neighbours,
            found: &mut found,
        }
        .run();
        found
    }

    #[inline(always)]
    pub(crate) fn inputs(&self) -> &[u16] {
        &self.inputs[..self.length.into()]
    }
}

const PALACES: [Bitboard; 2] = [block(3, 3, 3), block(66, 3, 3)];
const HALVES: [Bitboard; 2] = [block(0, 9, 5), block(45, 9, 5)];
/// In the order of their numbers in a [`Relation`].
const ATTACKERS: [Kind; 4] = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];

const fn block(corner: usize, files: usize, ranks: usize) -> Bitboard {
    let (mut points, mut n) = (Bitboard::EMPTY, 0);
    while n < files * ranks {
        if let Some(square) = Square::from_index(corner + n / files * 9 + n % files) {
            points = points.union(Bitboard::of(square));
        }
        n += 1;
    }
    points
}

#[inline(always)]
fn count(points: Bitboard) -> usize {
    points.len() as usize
}

struct Survey<'a> {
    position: &'a Position,
    side: Side,
    own: &'a Cover,
    enemy: &'a Cover,
    neighbours: &'a Neighbours,
    found: &'a mut Relations,
}

/// Where a side's pieces can go.
#[derive(Default)]
struct Moves {
    /// Without being lost, for each of the [`ATTACKERS`].
    safe: [Bitboard; 4],
    /// The cannons, without taking.
    slides: Bitboard,
}

impl Survey<'_> {
    #[inline(always)]
    fn run(mut self) {
        let moves = self.mobility();
        self.safety();
        self.rays();
        self.threats(&moves);
        self.material();
        self.palace();
        self.aims();
        self.invaders();
        self.checks(&moves);
    }

    #[inline(always)]
    fn add(&mut self, relation: Relation) {
        self.add_if(true, relation);
    }

    /// Quicker than a branch that is hard to predict.
    #[inline(always)]
    fn add_if(&mut self, holds: bool, relation: Relation) {
        let input = relation.input() + usize::from(self.side != self.position.turn());
        self.found.inputs[usize::from(self.found.length)] = input as u16;
        self.found.length += u8::from(holds);
    }

    #[inline(always)]
    fn material(&mut self) {
        let number = |kind| count(self.position.pieces(self.side, kind));
        let (chariots, horses) = (number(Kind::Chariot), number(Kind::Horse));
        let (cannons, soldiers) = (number(Kind::Cannon), number(Kind::Soldier));
        let majors = chariots * 9 + horses * 3 + cannons;
        self.add(Relation::Army { majors, soldiers: soldiers.min(3) });
        if chariots + horses + cannons <= 2 {
            let guards = self.enemy_guards();
            self.add(Relation::Siege { majors, soldiers: soldiers.min(2), guards });
        }
    }

    /// The advisors and elephants as digits in base 3.
    #[inline(always)]
    fn enemy_guards(&self) -> usize {
        let number = |kind| count(self.position.pieces(!self.side, kind));
        number(Kind::Advisor) * 3 + number(Kind::Elephant)
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::Kind;

    use super::{Relation, Relations};

    /// Whether the relation holds of the side to move, and of its opponent.
    fn holds(fen: &str, relation: Relation) -> [bool; 2] {
        let found = Relations::of(&fen.parse().unwrap());
        [0, 1].map(|side| found.inputs().contains(&((relation.input() + side) as u16)))
    }

    #[test]
    fn each_fact_is_told_of_the_side_that_it_is_about() {
        // Red's cannon pins both guards, and could go to attack the loose horse that the chariot does.
        let fen = "4k4/4a4/4b4/9/R4n2c/5p3/9/4C4/9/3K5 w";
        let [advisor, elephant, horse, cannon] =
            [Kind::Advisor, Kind::Elephant, Kind::Horse, Kind::Cannon].map(|kind| 7 + kind.index());
        let of_red = [
            Relation::Pin { on_general: true, first: elephant, second: advisor },
            Relation::Ray { by: 1, heading: 0, first: elephant, second: advisor },
            Relation::Ray { by: 0, heading: 2, first: horse, second: cannon },
            Relation::Threat { by: 2, victim: 1, is_loose: true },
        ];
        let of_black = [
            Relation::Legs { ahead: 0, beside: 0, is_blocked_behind: false, rank: 4 },
            Relation::Contest {
                victim: Kind::Advisor,
                danger: 1,
                is_attacked_twice: false,
                defence: 1,
                is_home: true,
            },
        ];
        let cases = of_red.map(|relation| (relation, [true, false])).into_iter();
        for (relation, expected) in cases.chain(of_black.map(|relation| (relation, [false, true])))
        {
            assert_eq!(holds(fen, relation), expected, "{relation:?}");
        }
    }
}
