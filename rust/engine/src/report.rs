//! What a search found.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;
use std::time::Duration;

use xiangqi_rules::Move;

use crate::calibration::CHANCES_SCALE;

/// How good a position is for the side to move. A greater score is a better one.
///
/// ```
/// use xiangqi_engine::Score;
///
/// assert!(Score::Mate(2) > Score::Mate(5) && Score::Mate(5) > Score::FORFEIT);
/// assert!(Score::FORFEIT > Score::Centipawns(20_000) && -Score::FORFEIT > Score::Mate(-9));
/// assert_eq!(Score::Centipawns(0).winning_chances(), 0.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An estimate, in hundredths of a soldier.
    Centipawns(i32),
    /// One side must check or chase perpetually, which loses, or else be mated. Such a win ranks
    /// above every estimate and below every mate.
    Forfeit {
        /// Whether it is the opponent who forfeits.
        mover_wins: bool,
    },
    /// The moves until the mover mates or, when negative, is mated.
    Mate(i32),
}

impl Score {
    /// A win by the opponent's forfeit. Its negation is a loss by one's own.
    pub const FORFEIT: Self = Self::Forfeit { mover_wins: true };

    /// Whether either side forfeits.
    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::Forfeit { .. })
    }

    /// The mover's expected result, from 0 for a loss through 0.5 to 1 for a win.
    pub fn winning_chances(self) -> f32 {
        match self {
            Self::Centipawns(lead) => 1.0 / (1.0 + (-(lead as f32) / CHANCES_SCALE).exp()),
            Self::Forfeit { mover_wins } => f32::from(mover_wins),
            Self::Mate(moves) => f32::from(moves > 0),
        }
    }

    fn rank(self) -> (i8, i64) {
        match self {
            Self::Centipawns(lead) => (0, lead.into()),
            Self::Forfeit { mover_wins } => (if mover_wins { 1 } else { -1 }, 0),
            Self::Mate(moves) => (if moves > 0 { 2 } else { -2 }, -i64::from(moves)),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Score {
    type Output = Self;

    /// The same position as the other side sees it.
    fn neg(self) -> Self {
        match self {
            Self::Centipawns(lead) => Self::Centipawns(lead.saturating_neg()),
            Self::Forfeit { mover_wins } => Self::Forfeit { mover_wins: !mover_wins },
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

impl fmt::Display for Score {
    /// Like `+1.25`, `#-3` or `wins by forfeit`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Forfeit { mover_wins: true } => f.write_str("wins by forfeit"),
            Self::Forfeit { mover_wins: false } => f.write_str("loses by forfeit"),
            Self::Centipawns(lead) => write!(f, "{:+.2}", f64::from(lead) / 100.0),
            Self::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// A move with the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its worth to the side to move.
    pub score: Score,
    /// Legal moves, at least one.
    pub moves: Vec<Move>,
}

impl Line {
    /// A line of `moves` that is worth `score`.
    pub fn new(score: Score, moves: Vec<Move>) -> Self {
        Self { score, moves }
    }
}

/// The state of a search, or its result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// The depth reached, in plies.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
    /// The best lines, best first. An outside engine may give none.
    pub lines: Vec<Line>,
}

impl Report {
    /// A report of no search at all.
    pub fn new(best: Move, lines: Vec<Line>) -> Self {
        Self { best, depth: 0, nodes: 0, time: Duration::ZERO, lines }
    }

    /// The score of the best line.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(|line| line.score)
    }
}
