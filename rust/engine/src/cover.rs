//! The points on which a side could capture, which both networks and the search ask about.

use xiangqi_rules::{Bitboard, Kind, Position, Side, Square, attacks};

/// The points that one side covers, whether they are empty or held by either side.
#[derive(Default)]
pub(crate) struct Cover {
    /// By soldiers, advisors and elephants.
    pub(crate) small: Bitboard,
    pub(crate) horses: Bitboard,
    /// By small pieces, horses and cannons.
    pub(crate) minor: Bitboard,
    pub(crate) chariots: Bitboard,
    pub(crate) all: Bitboard,
    /// All but the empty points that only cannons cover.
    pub(crate) direct: Bitboard,
    pub(crate) twice: Bitboard,
}

impl Cover {
    #[inline(always)]
    pub(crate) fn of(position: &Position, side: Side) -> Self {
        let (mut cover, occupancy) = (Self::default(), position.occupancy());
        let pieces = |kind| position.pieces(side, kind);
        for from in pieces(Kind::Soldier) {
            cover.add(attacks::soldier(side, from));
        }
        for from in pieces(Kind::Advisor) {
            cover.add(attacks::advisor(from));
        }
        for from in pieces(Kind::Elephant) {
            cover.add(attacks::elephant(from, occupancy));
        }
        cover.small = cover.all;
        for from in pieces(Kind::Horse) {
            let points = cover.add(attacks::horse(from, occupancy));
            cover.horses |= points;
        }
        for from in pieces(Kind::Cannon) {
            cover.add(attacks::beyond_screens(from, occupancy));
        }
        cover.minor = cover.all;
        for from in pieces(Kind::Chariot) {
            let points = cover.add(attacks::chariot(from, occupancy));
            cover.chariots |= points;
        }
        let beside_general = cover.add(attacks::general(position.general(side)));
        cover.direct = cover.small | cover.horses | cover.chariots | beside_general;
        cover.direct |= cover.all & position.occupied();
        cover
    }

    #[inline(always)]
    fn add(&mut self, points: Bitboard) -> Bitboard {
        self.twice |= self.all & points;
        self.all |= points;
        points
    }

    /// From 0 for a point that is not covered to 3 for one that a small piece covers.
    #[inline(always)]
    pub(crate) fn danger(&self, point: Square) -> usize {
        [self.all, self.minor, self.small]
            .iter()
            .map(|points| usize::from(points.contains(point)))
            .sum()
    }

    /// Where a piece of this `kind` would be defended after going there.
    #[inline(always)]
    pub(crate) fn backing(&self, kind: Kind) -> Bitboard {
        // Any piece but a cannon covers the points that it can go to.
        if kind == Kind::Cannon { self.all } else { self.twice }
    }
}

/// Both sides' chariots, horses and cannons.
#[inline(always)]
pub(crate) fn majors(position: &Position) -> Bitboard {
    position.by_kind(Kind::Chariot) | position.by_kind(Kind::Horse) | position.by_kind(Kind::Cannon)
}
