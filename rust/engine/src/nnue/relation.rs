//! The kinds of relation between pieces, and the numbers of their inputs.

use xiangqi_rules::{Kind, Square};

/// The inputs for placements, which come before those for relations.
pub(crate) const PLACEMENTS: usize = 14 * Square::COUNT;

/// A fact about one side that a small network would need far more games to infer from placements.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Relation {
    /// The number of a chariot's safe moves, up to 17.
    ChariotMoves(usize),
    /// The number of a horse's safe moves, up to 8.
    HorseMoves(usize),
    /// The number of undefended chariots, horses and cannons, up to 6.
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
    /// A chariot (0), horse, cannon or soldier (3) is on one of the 45 points across the river, and the
    /// enemy general on one of 6, when the board is mirrored to put the general on the left.
    Approach { by: usize, general: usize, point: usize },
    /// These `majors` are across the river, in base 3, against these advisors and elephants.
    Invasion { majors: usize, guards: usize },
    /// A chariot (0), horse or cannon (2) can check from a point that is safe or not, and the enemy
    /// general has up to 2 `exits`.
    Check { by: usize, is_safe: bool, exits: usize },
    /// The number of a cannon's safe moves that take nothing, up to 17.
    CannonMoves(usize),
    /// A chariot (0), horse or cannon (2) is at the back (0), before the river or across it (2), with
    /// a `freedom` from 0 to 4 of moves that do not lose it.
    Footing { by: usize, zone: usize, is_attacked: bool, is_defended: bool, freedom: usize },
    /// A horse has `ahead` of it its own piece (0), an enemy or nothing (2), and up to 2 `beside` it.
    Legs { ahead: usize, beside: usize, is_blocked_behind: bool, rank: usize },
    /// A piece is in `danger` from a chariot or general (0), a horse or cannon, or a smaller piece (2).
    /// Its `defence` is up to 2 pieces, or a small one (3).
    Contest { victim: Kind, danger: usize, is_attacked_twice: bool, defence: usize, is_home: bool },
    /// Ahead (0), behind or beside (2) a chariot (0) or cannon stand a `first` of the 14 pieces and
    /// perhaps a `second`, at least one of them the enemy's.
    Ray { by: usize, heading: usize, first: usize, second: usize },
    /// Two of the 14 pieces stand between a cannon and the enemy's general or chariot.
    Pin { on_general: bool, first: usize, second: usize },
    /// A chariot (0), horse, cannon or soldier (3) can safely go to attack a chariot (0), horse or
    /// cannon (2).
    Threat { by: usize, victim: usize, is_loose: bool },
}

impl Relation {
    const HORSE: usize = 18;
    const LOOSE: usize = Self::HORSE + 9;
    const PALACE: usize = Self::LOOSE + 7;
    const ATTACKED: usize = Self::PALACE + 5 * 10;
    const AIM: usize = Self::ATTACKED + 7 * 4 * 2;
    const ARMY: usize = Self::AIM + 3 * 2 * 3 * 4;
    const SIEGE: usize = Self::ARMY + 27 * 4;
    pub(super) const APPROACH: usize = Self::SIEGE + 19 * 3 * 9;
    const INVASION: usize = Self::APPROACH + 4 * 6 * 45;
    const CHECK: usize = Self::INVASION + 27 * 9;
    const CANNON: usize = Self::CHECK + 3 * 2 * 3;
    const FOOTING: usize = Self::CANNON + 18;
    const LEGS: usize = Self::FOOTING + 3 * 3 * 2 * 2 * 5;
    const CONTEST: usize = Self::LEGS + 3 * 3 * 2 * 10;
    const RAY: usize = Self::CONTEST + 7 * 3 * 2 * 4 * 2;
    const PIN: usize = Self::RAY + 2 * 3 * 14 * 15;
    const THREAT: usize = Self::PIN + 2 * 14 * 14;
    pub(super) const COUNT: usize = Self::THREAT + 4 * 3 * 2;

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
            Self::Approach { by, general, point } => {
                Self::APPROACH + (by * 6 + general) * 45 + point
            }
            Self::Invasion { majors, guards } => Self::INVASION + majors * 9 + guards,
            Self::Check { by, is_safe, exits } => {
                Self::CHECK + (by * 2 + usize::from(is_safe)) * 3 + exits
            }
            Self::CannonMoves(moves) => Self::CANNON + moves,
            Self::Footing { by, zone, is_attacked, is_defended, freedom } => {
                let state = usize::from(is_attacked) * 2 + usize::from(is_defended);
                Self::FOOTING + ((by * 3 + zone) * 4 + state) * 5 + freedom
            }
            Self::Legs { ahead, beside, is_blocked_behind, rank } => {
                Self::LEGS + ((ahead * 3 + beside) * 2 + usize::from(is_blocked_behind)) * 10 + rank
            }
            Self::Contest { victim, danger, is_attacked_twice, defence, is_home } => {
                let attack = (victim.index() * 3 + danger) * 2 + usize::from(is_attacked_twice);
                Self::CONTEST + (attack * 4 + defence) * 2 + usize::from(is_home)
            }
            Self::Ray { by, heading, first, second } => {
                Self::RAY + ((by * 3 + heading) * 14 + first) * 15 + second
            }
            Self::Pin { on_general, first, second } => {
                Self::PIN + (usize::from(on_general) * 14 + first) * 14 + second
            }
            Self::Threat { by, victim, is_loose } => {
                Self::THREAT + (by * 3 + victim) * 2 + usize::from(is_loose)
            }
        };
        PLACEMENTS + 2 * index
    }
}
