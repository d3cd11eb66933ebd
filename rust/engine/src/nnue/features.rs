//! The network's inputs: where each piece stands, and how the pieces bear on one another.

use arrayvec::ArrayVec;
use xiangqi_rules::{Bitboard, Kind, Piece, Position, Side, Square, attacks};

const PLACEMENTS: usize = 14 * Square::COUNT;
/// The number of inputs.
pub const INPUTS: usize = PLACEMENTS + 2 * Relation::COUNT;

/// The input for `piece` on `square`, as `viewer` sees it.
#[inline(always)]
pub fn placement(viewer: Side, piece: Piece, square: Square) -> usize {
    let owner = usize::from(piece.side != viewer);
    (owner * 7 + piece.kind.index()) * Square::COUNT + square.relative_to(viewer).index()
}

/// A fact about one side that a small network would need far more games to infer from placements.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Relation {
    /// A chariot has so many safe moves, up to 17.
    ChariotMoves(usize),
    /// A horse has so many safe moves, up to 8.
    HorseMoves(usize),
    /// So many chariots, horses and cannons are undefended, up to 6.
    Loose(usize),
    /// The general has up to 4 `exits`, and the enemy attacks up to 9 points of the palace.
    Palace { exits: usize, attacked: usize },
    /// A piece is attacked, at the cheapest `by` a soldier or guard (0), a horse, a cannon, or
    /// anything else (3).
    Attacked { victim: Kind, by: usize, is_defended: bool },
    /// A cannon (0), chariot (1) or general (2) is in line with the enemy general, behind up to 2
    /// of its `own` pieces and up to 3 of the `enemy`'s.
    Aim { by: usize, on_file: bool, own: usize, enemy: usize },
    /// The chariots, horses and cannons as digits in base 3, and up to 3 soldiers.
    Army { majors: usize, soldiers: usize },
    /// A small army with up to 2 soldiers faces these advisors and elephants, in base 3.
    Siege { majors: usize, soldiers: usize, guards: usize },
}

impl Relation {
    const HORSE: usize = 18;
    const LOOSE: usize = Self::HORSE + 9;
    const PALACE: usize = Self::LOOSE + 7;
    const ATTACKED: usize = Self::PALACE + 5 * 10;
    const AIM: usize = Self::ATTACKED + 7 * 4 * 2;
    const ARMY: usize = Self::AIM + 3 * 2 * 3 * 4;
    const SIEGE: usize = Self::ARMY + 27 * 4;
    const COUNT: usize = Self::SIEGE + 19 * 3 * 9;

    /// The input when the fact is about the viewer. The one about the opponent differs in bit 0.
    #[inline(always)]
    pub fn input(self) -> usize {
        let index = match self {
            Self::ChariotMoves(moves) => moves,
            Self::HorseMoves(moves) => Self::HORSE + moves,
            Self::Loose(pieces) => Self::LOOSE + pieces,
            Self::Palace { exits, attacked } => Self::PALACE + exits * 10 + attacked,
            Self::Attacked { victim, by, is_defended } => {
                Self::ATTACKED + (victim.index() * 4 + by) * 2 + usize::from(is_defended)
            }
            Self::Aim { by, on_file, own, enemy } => {
                Self::AIM + ((by * 2 + usize::from(on_file)) * 3 + own) * 4 + enemy
            }
            Self::Army { majors, soldiers } => Self::ARMY + majors * 4 + soldiers,
            Self::Siege { majors, soldiers, guards } => {
                Self::SIEGE + (majors * 3 + soldiers) * 9 + guards
            }
        };
        PLACEMENTS + 2 * index
    }
}

/// Inputs of relations as the side to move sees them. A side has at most 30.
pub(crate) type Relations = ArrayVec<u16, 64>;

const PALACES: [Bitboard; 2] = [palace(0), palace(7)];

const fn palace(first_rank: usize) -> Bitboard {
    let (mut points, mut n) = (Bitboard::EMPTY, 0);
    while n < 9 {
        if let Some(square) = Square::from_index((first_rank + n / 3) * 9 + 3 + n % 3) {
            points = points.union(Bitboard::of(square));
        }
        n += 1;
    }
    points
}

/// The points that one side attacks.
#[derive(Default)]
struct Reach {
    small: Bitboard,
    horses: Bitboard,
    cannons: Bitboard,
    all: Bitboard,
}

#[inline(always)]
fn count(points: Bitboard) -> usize {
    points.len() as usize
}

#[inline(always)]
pub(crate) fn relations(position: &Position, found: &mut Relations) {
    let occupancy = position.occupancy();
    let mut add = |side: Side, relation: Relation| {
        found.push((relation.input() + usize::from(side != position.turn())) as u16);
    };
    let mut reach = [Reach::default(), Reach::default()];
    for side in Side::ALL {
        let own = &mut reach[side.index()];
        for from in position.pieces(side, Kind::Soldier) {
            own.small |= attacks::soldier(side, from);
        }
        for from in position.pieces(side, Kind::Advisor) {
            own.small |= attacks::advisor(from);
        }
        for from in position.pieces(side, Kind::Elephant) {
            own.small |= attacks::elephant(from, occupancy);
        }
        for from in position.pieces(side, Kind::Cannon) {
            own.cannons |= attacks::cannon(from, occupancy);
        }
    }
    for side in Side::ALL {
        let safe = !(position.by_side(side) | reach[(!side).index()].small);
        for from in position.pieces(side, Kind::Horse) {
            let points = attacks::horse(from, occupancy);
            reach[side.index()].horses |= points;
            add(side, Relation::HorseMoves(count(points & safe)));
        }
    }
    for side in Side::ALL {
        let enemy = &reach[(!side).index()];
        let safe = !(position.by_side(side) | enemy.small | enemy.horses);
        let own = &mut reach[side.index()];
        own.all = own.small | own.horses | own.cannons | attacks::general(position.general(side));
        for from in position.pieces(side, Kind::Chariot) {
            let points = attacks::chariot(from, occupancy);
            own.all |= points;
            add(side, Relation::ChariotMoves(count(points & safe)));
        }
    }
    for side in Side::ALL {
        let mut add = |relation| add(side, relation);
        safety(position, side, reach[side.index()].all, &reach[(!side).index()], &mut add);
        aims(position, side, &mut add);
        material(position, side, &mut add);
    }
}

/// Both sides' chariots, horses and cannons.
#[inline(always)]
pub(crate) fn majors(position: &Position) -> Bitboard {
    position.by_kind(Kind::Chariot) | position.by_kind(Kind::Horse) | position.by_kind(Kind::Cannon)
}

#[inline(always)]
fn safety(
    position: &Position,
    side: Side,
    defended: Bitboard,
    enemy: &Reach,
    add: &mut impl FnMut(Relation),
) {
    let own = position.by_side(side);
    add(Relation::Loose(count(majors(position) & own & !defended)));
    add(Relation::Palace {
        exits: count(attacks::general(position.general(side)) & !(own | enemy.all)),
        attacked: count(PALACES[side.index()] & enemy.all),
    });
    for square in own & enemy.all {
        let Some(victim) = position.piece_at(square) else { continue };
        let cheapest = [enemy.small, enemy.horses, enemy.cannons];
        let by = cheapest.iter().position(|points| points.contains(square)).unwrap_or(3);
        add(Relation::Attacked { victim: victim.kind, by, is_defended: defended.contains(square) });
    }
}

#[inline(always)]
fn aims(position: &Position, side: Side, add: &mut impl FnMut(Relation)) {
    let target = position.general(!side);
    let aligned = attacks::lines(target) & position.by_side(side);
    for (by, kind) in [Kind::Cannon, Kind::Chariot, Kind::General].into_iter().enumerate() {
        for from in aligned & position.by_kind(kind) {
            let between = attacks::between(from, target);
            add(Relation::Aim {
                by,
                on_file: from.file() == target.file(),
                own: count(between & position.by_side(side)).min(2),
                enemy: count(between & position.by_side(!side)).min(3),
            });
        }
    }
}

#[inline(always)]
fn material(position: &Position, side: Side, add: &mut impl FnMut(Relation)) {
    let number = |side, kind| count(position.pieces(side, kind));
    let (chariots, horses) = (number(side, Kind::Chariot), number(side, Kind::Horse));
    let (cannons, soldiers) = (number(side, Kind::Cannon), number(side, Kind::Soldier));
    let majors = chariots * 9 + horses * 3 + cannons;
    add(Relation::Army { majors, soldiers: soldiers.min(3) });
    if chariots + horses + cannons <= 2 {
        let guards = number(!side, Kind::Advisor) * 3 + number(!side, Kind::Elephant);
        add(Relation::Siege { majors, soldiers: soldiers.min(2), guards });
    }
}

/// Calls `visit` with each active input as the side to move sees it.
#[cfg(feature = "training")]
pub fn inputs(position: &Position, mut visit: impl FnMut(usize)) {
    let mover = position.turn();
    for square in position.occupied() {
        if let Some(piece) = position.piece_at(square) {
            visit(placement(mover, piece, square));
        }
    }
    let mut found = Relations::new();
    relations(position, &mut found);
    found.iter().for_each(|&input| visit(input.into()));
}
