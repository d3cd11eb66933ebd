//! What a table says of a position.

use crate::Score;

/// The result of perfect play for the side to move, with no limit on moves. Stalemate loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exact {
    /// It wins, and this is the number of plies to mate.
    Win(u32),
    /// It loses, and this is the number of plies to mate.
    Loss(u32),
    /// It wins, because the WXF rules forbid the perpetual check or chase that would hold it off.
    WinByRule,
    /// It loses, because it may not check or chase for ever.
    LossByRule,
    /// Neither side can force a win.
    Draw,
}

impl Exact {
    /// The same on a search's scale.
    pub fn score(self) -> Score {
        match self {
            Self::Win(plies) => Score::Mate(plies.div_ceil(2) as i32),
            Self::Loss(plies) => Score::Mate(-(plies.div_ceil(2) as i32)),
            Self::WinByRule => Score::FORFEIT,
            Self::LossByRule => -Score::FORFEIT,
            Self::Draw => Score::Centipawns(0),
        }
    }

    /// Whether the side to move wins, in either way.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Win(_) | Self::WinByRule)
    }

    /// Whether it loses.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_) | Self::LossByRule)
    }

    /// The value of the move that led here, to the side that made it.
    #[must_use]
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::WinByRule => Self::LossByRule,
            Self::LossByRule => Self::WinByRule,
            Self::Draw => Self::Draw,
        }
    }
}
