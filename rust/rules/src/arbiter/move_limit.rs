//! The natural move limit, with its cap on checks.

use crate::Position;

const CHECKS_THAT_COUNT: u8 = 10;

/// Counts plies toward the natural move limit. A side's checks after its tenth since the last
/// capture, and the replies to them, go uncounted, so that nobody can check their way to a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveLimit {
    limit: u8,
    counted: u32,
    checks: [u8; 2],
    excess_check_stands: bool,
}

impl MoveLimit {
    pub(crate) fn new(limit: u8, counted: u32) -> Self {
        Self { limit, counted, checks: [0; 2], excess_check_stands: false }
    }

    /// The same limit with nothing counted, as after a capture.
    #[inline]
    #[must_use]
    pub fn restarted(self) -> Self {
        Self::new(self.limit, 0)
    }

    /// The count after the move that led to `position`, which `is_check` or not.
    #[inline]
    #[must_use]
    pub fn after(mut self, position: &Position, is_check: bool) -> Self {
        if position.quiet_plies() == 0 {
            return self.restarted();
        }
        let checks = &mut self.checks[(!position.turn()).index()];
        *checks = checks.saturating_add(u8::from(is_check));
        let is_excess = is_check && *checks > CHECKS_THAT_COUNT;
        if !is_excess && !self.excess_check_stands {
            self.counted = self.counted.saturating_add(1);
        }
        self.excess_check_stands = is_excess;
        self
    }

    /// The plies counted so far, up to the limit.
    #[inline]
    pub fn counted(self) -> u32 {
        self.counted.min(self.limit.into())
    }

    /// The plies that may still be played before the game is drawn.
    #[inline]
    pub fn remaining(self) -> u32 {
        u32::from(self.limit) - self.counted()
    }

    /// Whether the game is drawn, unless the last move won it.
    #[inline]
    pub fn is_reached(self) -> bool {
        self.remaining() == 0
    }
}
