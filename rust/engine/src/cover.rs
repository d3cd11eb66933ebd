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
    /// By each chariot, each horse and each cannon, in the order of their points.
    pub(crate) each: [[Bitboard; 2]; 3],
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
        cover.each[1] = cover.add_pair(pieces(Kind::Horse), |from| attacks::horse(from, occupancy));
        cover.horses = cover.each[1][0] | cover.each[1][1];
        cover.each[2] =
            cover.add_pair(pieces(Kind::Cannon), |from| attacks::beyond_screens(from, occupancy));
        cover.minor = cover.all;
        cover.each[0] =
            cover.add_pair(pieces(Kind::Chariot), |from| attacks::chariot(from, occupancy));
        cover.chariots = cover.each[0][0] | cover.each[0][1];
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

    /// Adds what up to two like `pieces` cover, and returns that of each.
    #[inline(always)]
    fn add_pair(&mut self, pieces: Bitboard, covers: impl Fn(Square) -> Bitboard) -> [Bitboard; 2] {
        let mut pair = [Bitboard::EMPTY; 2];
        for (points, from) in pair.iter_mut().zip(pieces) {
            *points = self.add(covers(from));
        }
        pair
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
