//! The classical mates.

use strum::VariantArray;
use xiangqi_rules::{Bitboard, Kind, Position, Side, Square, attacks};

use crate::mate::Mate;

/// A mate that has a name. Several may apply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// A cannon mates over its own horse, which stands two points from the general.
    HorseCannon,
    /// Both cannons stand in one line with the general, and mate or drive him to his end.
    DoubleCannons,
    /// A cannon mates over an advisor, while the general's own pieces shut him in.
    SmotheredPalace,
    /// A cannon holds the centre file, and a chariot or a soldier mates on the back rank.
    IronBolt,
    /// A horse takes part from the point before an elephant's starting point.
    ElbowHorse,
    /// A horse takes part from a front corner of the palace.
    CornerHorse,
    /// A horse takes part from two points before an elephant's starting point.
    AnglerHorse,
    /// A horse takes part from a third or seventh soldier's point, against a general on its side.
    TigerSilhouette,
    /// One chariot mates while the other guards the way out, or they check by turns.
    DoubleChariots,
    /// The winner's general guards a way out along its file, or pins a defender to it.
    FacingGenerals,
    /// One cannon holds the centre file and the other the back rank.
    HeavenAndEarth,
    /// Both horses take part.
    DoubleHorses,
    /// Two soldiers take part.
    TwoSoldiers,
    /// Two pieces check at once.
    DoubleCheck,
    /// The loser has no move, and is not in check.
    Stalemate,
}

impl Pattern {
    /// Every pattern, the most telling first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The patterns of the mate that ends `positions`, the most telling first. None if it is no mate.
    pub fn of(positions: &[Position]) -> Vec<Self> {
        let Some(scene) = Scene::of(positions) else { return Vec::new() };
        Self::all().filter(|&pattern| scene.shows(pattern)).collect()
    }

    /// Like `horse-cannon`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name in simplified Chinese.
    pub const fn chinese(self) -> &'static str {
        match self {
            Self::HorseCannon => "马后炮",
            Self::DoubleCannons => "重炮",
            Self::SmotheredPalace => "闷宫",
            Self::IronBolt => "铁门栓",
            Self::ElbowHorse => "卧槽马",
            Self::CornerHorse => "挂角马",
            Self::AnglerHorse => "钓鱼马",
            Self::TigerSilhouette => "侧面虎",
            Self::DoubleChariots => "双车错",
            Self::FacingGenerals => "白脸将",
            Self::HeavenAndEarth => "天地炮",
            Self::DoubleHorses => "双马饮泉",
            Self::TwoSoldiers => "二鬼拍门",
            Self::DoubleCheck => "双将",
            Self::Stalemate => "困毙",
        }
    }
}

struct Scene<'a> {
    end: &'a Position,
    /// The loser's last few turns before the end, the latest first.
    earlier: Vec<&'a Position>,
    mate: Mate,
    loser: Side,
    /// The winner's pieces that check, guard a way out, or pin.
    actors: Bitboard,
}

impl<'a> Scene<'a> {
    fn of(positions: &'a [Position]) -> Option<Self> {
        let end = positions.last()?;
        let mate = Mate::of(end)?;
        let helpers = mate.covered.iter().chain(&mate.pinned).flat_map(|&(_, pieces)| pieces);
        let actors = mate.checkers | helpers.collect();
        let earlier = positions.iter().rev().step_by(2).skip(1).take(2).collect();
        Some(Self { end, earlier, mate, loser: end.turn(), actors })
    }

    fn shows(&self, pattern: Pattern) -> bool {
        let (mate, general) = (&self.mate, self.mate.general);
        let checks = |kind| mate.checkers.intersects(self.own(kind));
        let acting = |kind| self.actors & self.own(kind);
        let horse_at = |from_centre, rank| {
            acting(Kind::Horse).find(|&horse| self.place(horse) == (from_centre, rank))
        };
        let checks_directly = checks(Kind::Chariot) || checks(Kind::Soldier);
        match pattern {
            Pattern::HorseCannon => {
                (mate.screens & self.own(Kind::Horse)).any(|horse| distance(horse, general) == 2)
            }
            Pattern::DoubleCannons => [self.end]
                .iter()
                .chain(&self.earlier)
                .any(|position| self.cannons_check_in_line(position)),
            Pattern::SmotheredPalace => {
                mate.screens.intersects(self.end.pieces(self.loser, Kind::Advisor))
                    && !(mate.blocked & !mate.screens).is_empty()
                    && mate.checkers.len() == 1
            }
            Pattern::IronBolt => {
                let on_back_rank =
                    mate.checkers.into_iter().any(|checker| self.place(checker).1 == 0);
                checks_directly && on_back_rank && self.place(general) == (0, 0) && self.has_bolt()
            }
            Pattern::ElbowHorse => horse_at(2, 1).is_some() || self.horse_checked_from(2, 1),
            Pattern::CornerHorse => horse_at(1, 2).is_some() || self.horse_checked_from(1, 2),
            Pattern::AnglerHorse => horse_at(2, 2).is_some() && checks_directly,
            Pattern::TigerSilhouette => {
                horse_at(2, 3).is_some_and(|horse| horse.file().abs_diff(general.file()) == 1)
                    && checks_directly
            }
            Pattern::DoubleChariots => {
                checks(Kind::Chariot)
                    && (acting(Kind::Chariot).len() == 2 || self.chariots_alternate())
            }
            Pattern::FacingGenerals => !acting(Kind::General).is_empty(),
            Pattern::HeavenAndEarth => {
                let on_back_rank = acting(Kind::Cannon).any(|cannon| self.place(cannon).1 == 0);
                on_back_rank && self.place(general) == (0, 0) && self.has_bolt()
            }
            Pattern::DoubleHorses => acting(Kind::Horse).len() == 2,
            Pattern::TwoSoldiers => acting(Kind::Soldier).len() >= 2,
            Pattern::DoubleCheck => mate.checkers.len() > 1,
            Pattern::Stalemate => mate.checkers.is_empty(),
        }
    }

    fn own(&self, kind: Kind) -> Bitboard {
        self.end.pieces(!self.loser, kind)
    }

    /// The files from the centre, and the rank from the loser's side.
    fn place(&self, square: Square) -> (u8, u8) {
        (square.file().abs_diff(4), square.relative_to(self.loser).rank())
    }

    /// A cannon on the general's file, behind two pieces that therefore cannot leave it.
    fn has_bolt(&self) -> bool {
        let general = self.mate.general;
        self.own(Kind::Cannon).any(|cannon| {
            cannon.file() == general.file()
                && (attacks::between(cannon, general) & self.end.occupied()).len() == 2
        })
    }

    /// The horse drove the general out, and is still there.
    fn horse_checked_from(&self, from_centre: u8, rank: u8) -> bool {
        let horses = |position: &&Position| {
            position.checkers() & position.by_kind(Kind::Horse) & self.own(Kind::Horse)
        };
        self.earlier.iter().flat_map(horses).any(|horse| self.place(horse) == (from_centre, rank))
    }

    /// One cannon checks, before or behind the other, and both stay there to the end.
    fn cannons_check_in_line(&self, position: &Position) -> bool {
        let standing = self.own(Kind::Cannon) & position.pieces(!self.loser, Kind::Cannon);
        let is_behind =
            |from| attacks::between(from, position.general(self.loser)).intersects(standing);
        position.checkers().intersects(standing) && standing.into_iter().any(is_behind)
    }

    fn chariots_alternate(&self) -> bool {
        let resting = self.own(Kind::Chariot) & !self.mate.checkers;
        self.earlier.first().is_some_and(|position| position.checkers().intersects(resting))
    }
}

fn distance(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank())
}
