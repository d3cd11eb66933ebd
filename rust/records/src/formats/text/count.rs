//! Holds each move number against the moves that came before it.

use super::numbered::Numbered;

/// Where a move number points, seen from the end of a line of play.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// At the next move.
    Due,
    /// It is Red's number again, either repeated for Black or before another move of Red's.
    Repeated,
    Earlier,
    /// The count after skipping moves that have not been read.
    Later(u64),
}

/// How far a line of play has come by its move numbers.
#[derive(Clone, Copy)]
pub(super) struct Count {
    /// The latest move number.
    pub(super) number: u32,
    /// The moves since that number, counting Red's if dots stand in for it.
    pub(super) plies: u32,
    /// Whether the number may be before a move of Black's, without dots to say so.
    pub(super) may_lack_red: bool,
}

impl Count {
    pub(super) fn order_of(self, next: Numbered<'_>) -> Order {
        let reached = 2 * u64::from(self.number) + u64::from(self.plies);
        let named = 2 * u64::from(next.value) + u64::from(next.is_blacks);
        if named == reached || (self.may_lack_red && named == reached + 1) {
            Order::Due
        } else if named > reached {
            Order::Later(named - reached)
        } else if next.value == self.number && self.plies == 1 {
            Order::Repeated
        } else {
            Order::Earlier
        }
    }

    /// Whether `value` is the latest number again or the next, however the moves are counted.
    pub(super) fn is_near(self, value: u32) -> bool {
        value == self.due_number() || matches!(value.checked_sub(self.number), Some(0 | 1))
    }

    /// The number that the next move should have.
    pub(super) fn due_number(self) -> u32 {
        self.number.saturating_add(self.plies / 2)
    }
}
