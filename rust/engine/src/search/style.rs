//! The failings that make a level weak as a person is weak.

use xiangqi_rules::{Kind, Move, Position};

/// How one search falls short of full strength. The default does not.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub struct Style {
    /// No deeper iteration starts after this many nodes.
    pub nodes: Option<u64>,
    /// The greatest depth.
    pub depth: Option<u32>,
    /// The percentage of ordinary moves that go unseen when looking ahead.
    pub oversight: u32,
    /// The most by which a candidate move is over- or underrated, in centipawns.
    pub misjudgement: i32,
    /// Decides which moves those are.
    pub seed: u64,
}

impl Style {
    fn roll(&self, mv: Move, purpose: u64) -> fastrand::Rng {
        let name = (purpose << 16 | (mv.from.index() << 8 | mv.to.index()) as u64) + 1;
        fastrand::Rng::with_seed(self.seed ^ name.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// What is added to a candidate's value. Small errors are likelier than large ones.
    pub(super) fn bias(&self, mv: Move) -> i32 {
        let mut dice = self.roll(mv, 0);
        dice.i32(0..=self.misjudgement) - dice.i32(0..=self.misjudgement)
    }

    /// Whether `mv` goes unseen. A blind spot lasts for the whole search, and is likelier for
    /// what people miss: long moves, retreats, and the leaps of horses and cannons.
    #[inline]
    pub(super) fn overlooks(&self, position: &Position, last: Option<Move>, mv: Move) -> bool {
        self.oversight > 0
            && self.roll(mv, 1).u32(..10_000) < self.oversight * obscurity(position, last, mv)
    }
}

/// 100 for a move that is as hard to see as most.
fn obscurity(position: &Position, last: Option<Move>, mv: Move) -> u32 {
    let side = position.turn();
    let length = mv.from.file().abs_diff(mv.to.file()) + mv.from.rank().abs_diff(mv.to.rank());
    let retreats = mv.to.relative_to(side).rank() < mv.from.relative_to(side).rank();
    let kind = position.piece_at(mv.from).map(|piece| piece.kind);
    let leaps = matches!(kind, Some(Kind::Horse | Kind::Cannon));
    let points = 60 + 6 * u32::from(length) + 25 * u32::from(retreats) + 25 * u32::from(leaps);
    // The eye rests on the piece that has just moved.
    if last.is_some_and(|last| last.to == mv.to) { points * 2 / 3 } else { points }
}
