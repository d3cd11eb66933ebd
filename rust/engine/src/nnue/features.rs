//! The network's inputs: where each piece stands, and how the pieces bear on one another.

use std::convert::identity;

use arrayvec::ArrayVec;
use xiangqi_rules::{Bitboard, Kind, Piece, Position, Side, Square, attacks};

use super::relation::{PLACEMENTS, Relation};

/// The number of inputs.
pub const INPUTS: usize = PLACEMENTS + 2 * Relation::COUNT;

/// The number of inputs in the first version of the network's file. Later ones were added after them.
pub(super) const FIRST_INPUTS: usize = PLACEMENTS + 2 * Relation::APPROACH;

/// The input for `piece` on `square`, as `viewer` sees it.
#[inline(always)]
pub fn placement(viewer: Side, piece: Piece, square: Square) -> usize {
    let owner = usize::from(piece.side != viewer);
    (owner * 7 + piece.kind.index()) * Square::COUNT + square.relative_to(viewer).index()
}

/// Inputs of relations as the side to move sees them. A side has at most 47.
pub(crate) type Relations = ArrayVec<u16, 96>;

const PALACES: [Bitboard; 2] = [block(3, 3, 3), block(66, 3, 3)];
const HALVES: [Bitboard; 2] = [block(0, 9, 5), block(45, 9, 5)];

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

/// The points that one side attacks.
#[derive(Default)]
struct Reach {
    small: Bitboard,
    horses: Bitboard,
    cannons: Bitboard,
    chariots: Bitboard,
    all: Bitboard,
    /// Not attacks: where the cannons can go without taking.
    cannon_moves: Bitboard,
}

#[inline(always)]
fn count(points: Bitboard) -> usize {
    points.len() as usize
}

#[inline(always)]
pub(crate) fn relations(position: &Position, found: &mut Relations) {
    let occupancy = position.occupancy();
    // Only a closure that is an argument can be marked for inlining.
    let mut add = identity(
        #[inline(always)]
        |side: Side, relation: Relation| {
            found.push((relation.input() + usize::from(side != position.turn())) as u16);
        },
    );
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
            own.chariots |= points;
            add(side, Relation::ChariotMoves(count(points & safe)));
        }
        own.all |= own.chariots;
        for from in position.pieces(side, Kind::Cannon) {
            let points = attacks::chariot(from, occupancy) & !position.occupied();
            own.cannon_moves |= points;
            add(side, Relation::CannonMoves(count(points & safe)));
        }
    }
    for side in Side::ALL {
        let mut add = identity(
            #[inline(always)]
            |relation| add(side, relation),
        );
        safety(position, side, reach[side.index()].all, &reach[(!side).index()], &mut add);
        aims(position, side, &mut add);
        material(position, side, &mut add);
        invaders(position, side, &mut add);
        checks(position, side, &reach[side.index()], reach[(!side).index()].all, &mut add);
    }
}

/// The points behind exactly one piece, on which a cannon at `from` could capture.
#[inline(always)]
pub(crate) fn beyond_screens(position: &Position, from: Square) -> Bitboard {
    let open = attacks::chariot(from, position.occupancy());
    let mut unscreened = *position.occupancy();
    (open & position.occupied()).for_each(|screen| unscreened.remove(screen));
    attacks::chariot(from, &unscreened) & !open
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
        let guards = guards(position, !side);
        add(Relation::Siege { majors, soldiers: soldiers.min(2), guards });
    }
}

#[inline(always)]
fn invaders(position: &Position, side: Side, add: &mut impl FnMut(Relation)) {
    let across = position.by_side(side) & HALVES[(!side).index()];
    let target = position.general(!side).relative_to(!side);
    let general = usize::from(target.rank() * 2 + u8::from(target.file() == 4));
    let mut majors = 0;
    for (by, kind) in
        [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier].into_iter().enumerate()
    {
        let pieces = across & position.by_kind(kind);
        for square in pieces {
            let square = square.relative_to(!side);
            let is_on_right = (target.file(), square.file()) > (4, 4);
            let point = if is_on_right { square.mirrored() } else { square }.index();
            add(Relation::Approach { by, general, point });
        }
        if kind != Kind::Soldier {
            majors = majors * 3 + count(pieces);
        }
    }
    if majors > 0 {
        add(Relation::Invasion { majors, guards: guards(position, !side) });
    }
}

#[inline(always)]
fn checks(
    position: &Position,
    side: Side,
    own: &Reach,
    guarded: Bitboard,
    add: &mut impl FnMut(Relation),
) {
    let (target, occupancy) = (position.general(!side), position.occupancy());
    let exits = count(attacks::general(target) & !(position.by_side(!side) | own.all)).min(2);
    let points = [
        own.chariots & attacks::chariot(target, occupancy),
        own.horses & attacks::horse_origins(target, occupancy),
        own.cannon_moves & beyond_screens(position, target),
    ];
    for (by, points) in points.map(|it| it & !position.by_side(side)).into_iter().enumerate() {
        if !points.is_empty() {
            add(Relation::Check { by, is_safe: points.intersects(!guarded), exits });
        }
    }
}

/// The advisors and elephants as digits in base 3.
#[inline(always)]
fn guards(position: &Position, side: Side) -> usize {
    count(position.pieces(side, Kind::Advisor)) * 3 + count(position.pieces(side, Kind::Elephant))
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
