//! The terms of Jieqi's evaluation: what there is to count in a position.

use arrayvec::ArrayVec;
use xiangqi_rules::{Bitboard, Kind, Position, Side, Square, attacks};

use super::veil::Veil;

/// A piece is one of the seven kinds, or else covered or unknown.
const CLASSES: usize = 9;
const COVERED: usize = 7;
const UNKNOWN: usize = 8;
/// The points of a board whose left and right are alike.
const PLACES: usize = 50;

/// Gives each table of terms its first index, from the sizes of those before it.
macro_rules! tables {
    ($start:expr;) => {
        /// The number of terms.
        pub const TERMS: usize = $start;
    };
    ($start:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $start;
        tables!($name + $size; $($rest)*);
    };
}

tables! { 0;
    /// By kind. A covered piece counts toward each kind by its chance.
    MATERIAL: 7,
    /// By kind, what lying covered adds to that.
    COVERED_MATERIAL: 7,
    /// By class and how many there are.
    COUNT: CLASSES * 16,
    /// By class and place.
    PLACE: CLASSES * PLACES,
    /// By kind, whether it is covered, and its safe moves.
    MOBILITY: 7 * 2 * 18,
    /// By whose turn it is, the attacker's class, the victim's and whether that is protected.
    THREAT: 2 * CLASSES * CLASSES * 2,
    /// By whose turn it is and how many pieces can be taken with profit.
    THREATS: 2 * 4,
    /// By class.
    PROTECTED: CLASSES,
    /// By kind, and the files and ranks from the enemy general.
    APPROACH: 7 * 6 * 12,
    /// By class, and the files and ranks from its own general.
    SHELTER: CLASSES * 3 * 5,
    /// A chariot or a cannon in line with the general: by whose turn it is, which of them, rank or
    /// file, and the pieces between.
    AIM: 2 * 2 * 2 * 4,
    /// By whose turn it is, the palace's attacked points and the general's free steps.
    PRESSURE: 2 * 10 * 5,
    /// By whose turn it is, the kind and how many safe checks it has.
    CHECKS: 2 * 7 * 3,
    /// By the force across the river and the pieces around the enemy general.
    ASSAULT: 16 * 7,
    /// By the force in all and those pieces.
    FORCE: 24 * 7,
    /// By each side's chariots.
    CHARIOTS: 3 * 3,
    /// By the point of a covered piece, what the strength of the pool adds.
    PROMISE: PLACES,
    TEMPO: 1,
}

/// The term that holds the plain worth of `kind`.
pub fn material_term(kind: Kind) -> usize {
    MATERIAL + kind.index()
}

/// How much each kind adds to an attack.
const WEIGHT_IN_ATTACK: [usize; 7] = [0, 1, 1, 2, 4, 2, 1];

#[derive(Clone, Copy)]
struct Unit {
    square: Square,
    kind: Kind,
    class: usize,
    attacks: Bitboard,
}

struct Army {
    side: Side,
    units: ArrayVec<Unit, 16>,
    attacks: Bitboard,
    /// The points that two of them attack.
    attacks_twice: Bitboard,
}

impl Army {
    #[inline]
    fn of(position: &Position, veil: &Veil, side: Side) -> Self {
        let (none, occupancy) = (Bitboard::EMPTY, position.occupancy());
        let mut army = Self { side, units: ArrayVec::new(), attacks: none, attacks_twice: none };
        for square in position.by_side(side).take(16) {
            let Some(kind) = position.piece_at(square).map(|piece| piece.kind) else { continue };
            let class = match square {
                _ if veil.covered.contains(square) => COVERED,
                _ if veil.unknown.contains(square) => UNKNOWN,
                _ => kind.index(),
            };
            let attacks = match kind {
                _ if class == UNKNOWN => none,
                Kind::General => attacks::general(square),
                Kind::Advisor if class == COVERED => attacks::advisor(square),
                Kind::Advisor => attacks::free_advisor(square),
                Kind::Elephant => attacks::free_elephant(square, occupancy),
                Kind::Horse => attacks::horse(square, occupancy),
                Kind::Chariot => attacks::chariot(square, occupancy),
                Kind::Cannon => attacks::beyond_screens(square, occupancy),
                Kind::Soldier => attacks::soldier(side, square),
            };
            army.attacks_twice |= army.attacks & attacks;
            army.attacks |= attacks;
            army.units.push(Unit { square, kind, class, attacks });
        }
        army
    }
}

fn place(side: Side, square: Square) -> usize {
    let (file, rank) = (square.file(), square.relative_to(side).rank());
    usize::from(rank * 5 + file.min(8 - file))
}

fn count(points: Bitboard, most: usize) -> usize {
    (points.len() as usize).min(most)
}

/// Calls `visit` with each term that applies, and how much it counts for the side to move.
#[inline(always)]
pub(super) fn for_each(position: &Position, veil: &Veil, mut visit: impl FnMut(usize, f32)) {
    let armies = [position.turn(), !position.turn()].map(|side| Army::of(position, veil, side));
    visit(TEMPO, 1.0);
    for (index, sign) in [(0, 1.0), (1, -1.0)] {
        let view = View { position, veil, own: &armies[index], enemy: &armies[1 - index], index };
        let mut add = |term, amount: f32| visit(term, sign * amount);
        view.material(&mut add);
        view.activity(&mut add);
        view.attack(&mut add);
    }
}

/// The position as one side sees it.
struct View<'a> {
    position: &'a Position,
    veil: &'a Veil,
    own: &'a Army,
    enemy: &'a Army,
    /// 0 if that side is to move, and 1 if it is not.
    index: usize,
}

impl View<'_> {
    #[inline(always)]
    fn material(&self, add: &mut impl FnMut(usize, f32)) {
        let (side, mut counts) = (self.own.side, [0; CLASSES]);
        for unit in &self.own.units {
            counts[unit.class] += 1;
            if unit.class == UNKNOWN {
                for (kind, chance) in self.veil.chances(side) {
                    add(PLACE + kind.index() * PLACES + place(side, unit.square), chance);
                }
                continue;
            }
            add(PLACE + unit.class * PLACES + place(side, unit.square), 1.0);
            if unit.class == COVERED {
                let promise = self.veil.worth_at(self.position, unit.square) - 350;
                add(PROMISE + place(side, unit.square), promise as f32 / 200.0);
            }
        }
        for (class, &count) in counts.iter().enumerate().take(UNKNOWN).skip(1) {
            add(COUNT + class * 16 + count.min(15), 1.0);
        }
        for (kind, &count) in counts.iter().enumerate().take(COVERED).skip(1) {
            add(MATERIAL + kind, count as f32);
        }
        if counts[COVERED] + counts[UNKNOWN] > 0 {
            for (kind, chance) in self.veil.chances(side) {
                add(MATERIAL + kind.index(), chance * (counts[COVERED] + counts[UNKNOWN]) as f32);
                add(COVERED_MATERIAL + kind.index(), chance * counts[COVERED] as f32);
            }
        }
        let theirs = self.position.pieces(!side, Kind::Chariot) & !self.veil.covered;
        add(CHARIOTS + counts[Kind::Chariot.index()].min(2) * 3 + count(theirs, 2), 1.0);
    }

    #[inline(always)]
    fn activity(&self, add: &mut impl FnMut(usize, f32)) {
        let (position, side) = (self.position, self.own.side);
        let victims = position.by_side(!side) & !position.by_kind(Kind::General);
        let unsafe_points = self.enemy.attacks & !self.own.attacks_twice;
        let mut winnable = Bitboard::EMPTY;
        for unit in self.own.units.iter().filter(|unit| unit.class != UNKNOWN) {
            let moves = match unit.kind {
                Kind::Cannon => attacks::chariot(unit.square, position.occupancy()),
                _ => unit.attacks,
            };
            let barred =
                if unit.kind == Kind::Chariot { self.enemy.attacks } else { unsafe_points };
            let row = unit.kind.index() * 2 + usize::from(unit.class == COVERED);
            add(MOBILITY + row * 18 + count(moves & !position.occupied() & !barred, 17), 1.0);
            if self.own.attacks.contains(unit.square) {
                add(PROTECTED + unit.class, 1.0);
            }
            for square in unit.attacks & victims {
                let is_hidden = (self.veil.covered | self.veil.unknown).contains(square);
                let kind = position.piece_at(square).map_or(0, |piece| piece.kind.index());
                let victim = if is_hidden { COVERED } else { kind };
                let is_protected = self.enemy.attacks.contains(square);
                let pair = (self.index * CLASSES + unit.class) * CLASSES + victim;
                add(THREAT + pair * 2 + usize::from(is_protected), 1.0);
                let worth_at = |square| self.veil.worth_at(position, square);
                if !is_protected || worth_at(square) > worth_at(unit.square) + 100 {
                    winnable |= Bitboard::of(square);
                }
            }
        }
        add(THREATS + self.index * 4 + count(winnable, 3), 1.0);
    }

    #[inline(always)]
    fn attack(&self, add: &mut impl FnMut(usize, f32)) {
        let (position, side) = (self.position, self.own.side);
        let (general, occupancy) = (position.general(!side), position.occupancy());
        let offset = |square: Square| {
            let rank = |square: Square| usize::from(square.relative_to(!side).rank());
            (usize::from(square.file().abs_diff(general.file())), rank(square) + 2 - rank(general))
        };
        let mut guards = 0;
        for unit in self.enemy.units.iter().filter(|unit| unit.square != general) {
            if let (files @ ..3, ranks @ ..5) = offset(unit.square) {
                add(SHELTER + (unit.class * 3 + files) * 5 + ranks, -1.0);
                guards += 1;
            }
        }
        let safe = !position.by_side(side) & !self.enemy.attacks;
        let (mut force, mut across) = (0, 0);
        for unit in self.own.units.iter().filter(|unit| (1..COVERED).contains(&unit.class)) {
            let (files, ranks) = offset(unit.square);
            add(APPROACH + (unit.class * 6 + files.min(5)) * 12 + ranks, 1.0);
            force += WEIGHT_IN_ATTACK[unit.class];
            across += WEIGHT_IN_ATTACK[unit.class] * usize::from(!unit.square.is_home_of(side));
            let checks = match unit.kind {
                Kind::Chariot => unit.attacks & attacks::chariot(general, occupancy),
                Kind::Cannon => {
                    let moves = attacks::chariot(unit.square, occupancy) & !position.occupied();
                    moves & attacks::beyond_screens(general, occupancy)
                }
                Kind::Horse => unit.attacks & attacks::horse_origins(general, occupancy),
                Kind::Elephant => unit.attacks & attacks::free_elephant(general, occupancy),
                Kind::Advisor => unit.attacks & attacks::free_advisor(general),
                _ => unit.attacks & attacks::soldier_origins(side, general),
            };
            if checks.intersects(safe) {
                add(CHECKS + (self.index * 7 + unit.class) * 3 + count(checks & safe, 2), 1.0);
            }
            if matches!(unit.kind, Kind::Chariot | Kind::Cannon)
                && attacks::lines(general).contains(unit.square)
            {
                let between =
                    count(attacks::between(general, unit.square) & position.occupied(), 3);
                let row = self.index * 2 + usize::from(unit.kind == Kind::Cannon);
                add(AIM + (row * 2 + usize::from(files == 0)) * 4 + between, 1.0);
            }
        }
        add(ASSAULT + across.min(15) * 7 + guards.min(6), 1.0);
        add(FORCE + force.min(23) * 7 + guards.min(6), 1.0);
        let facing = attacks::chariot(position.general(side), occupancy);
        let steps =
            attacks::general(general) & !position.by_side(!side) & !self.own.attacks & !facing;
        let attacked = count(PALACES[(!side).index()] & self.own.attacks, 9);
        add(PRESSURE + (self.index * 10 + attacked) * 5 + count(steps, 4), 1.0);
    }
}

const PALACES: [Bitboard; 2] = [palace(0), palace(7)];

const fn palace(first_rank: u8) -> Bitboard {
    let (mut points, mut place) = (Bitboard::EMPTY, 0);
    while place < 9 {
        let square = Square::new(3 + place % 3, first_rank + place / 3).unwrap();
        (points, place) = (points.union(Bitboard::of(square)), place + 1);
    }
    points
}
