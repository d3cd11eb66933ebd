//! The tasks that a puzzle can set.

/// What the solver must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Mate within [`Puzzle::moves`] moves.
    Mate,
    /// Win material.
    Gain,
    /// Find one good move.
    Improve,
    /// Win against the engine.
    Win,
    /// Win or draw against the engine, where a composition does not say which is possible.
    Outplay,
}
