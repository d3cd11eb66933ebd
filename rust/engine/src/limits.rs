//! What to search, and for how long.

use std::time::Duration;

use xiangqi_rules::Move;

/// When a search ends: at the first limit that it meets. The default has none.
///
/// ```
/// let analysis = xiangqi_engine::Limits::default().nodes(100_000).lines(3);
/// assert!(!analysis.is_infinite());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions for the main thread to visit. The first ply is searched whatever the limit.
    pub nodes: Option<u64>,
    /// The greatest depth, in plies.
    pub depth: Option<u32>,
    /// The time for this move.
    pub move_time: Option<Duration>,
    /// The mover's clock, then the opponent's. The engine decides how much to spend.
    pub clocks: Option<(Clock, Clock)>,
    /// The moves until the clocks get more time.
    pub moves_to_go: Option<u32>,
    /// How many of the best lines to report.
    pub lines: usize,
    /// The only moves to consider, or empty for all.
    pub root_moves: Vec<Move>,
}

/// One player's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            nodes: None,
            depth: None,
            move_time: None,
            clocks: None,
            moves_to_go: None,
            lines: 1,
            root_moves: Vec::new(),
        }
    }
}

impl Limits {
    /// Limits the positions visited.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Limits the depth, in plies.
    #[must_use]
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Limits the time for this move.
    #[must_use]
    pub fn move_time(self, time: Duration) -> Self {
        Self { move_time: Some(time), ..self }
    }

    /// Plays by the clocks.
    #[must_use]
    pub fn clocks(self, mover: Clock, opponent: Clock) -> Self {
        Self { clocks: Some((mover, opponent)), ..self }
    }

    /// Asks for the best `lines` lines.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    /// Considers only these moves.
    #[must_use]
    pub fn root_moves(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { root_moves: moves.into_iter().collect(), ..self }
    }

    /// Whether nothing but the stop flag bounds the search.
    pub fn is_infinite(&self) -> bool {
        self.nodes.is_none()
            && self.depth.is_none()
            && self.move_time.is_none()
            && self.clocks.is_none()
    }
}
