//! The time that a turn has taken, which passes only while the other device is heard.

use std::time::{Duration, Instant};

/// After so long without a message the other device is away, and that time does not count.
pub(super) const SILENCE: Duration = Duration::from_secs(3);
/// The most milliseconds of a move that are put down to the network.
pub(super) const LAG_ALLOWANCE: u64 = 1000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    /// Milliseconds up to the last message.
    pub(super) banked: u64,
    /// When that came, and from when on time is not yet banked.
    heard: Option<(Instant, Instant)>,
}

impl Stopwatch {
    pub(super) fn resuming(banked: u64) -> Self {
        Self { banked, heard: None }
    }

    pub(super) fn is_connected(&self, now: Instant) -> bool {
        self.heard.is_some_and(|(last, _)| now.saturating_duration_since(last) < SILENCE)
    }

    pub(super) fn read(&self, now: Instant) -> u64 {
        let open = self.heard.filter(|_| self.is_connected(now));
        self.banked
            + open.map_or(0, |(_, since)| now.saturating_duration_since(since).as_millis() as u64)
    }

    pub(super) fn hear(&mut self, now: Instant) {
        (self.banked, self.heard) = (self.read(now), Some((now, now)));
    }

    pub(super) fn restart(&mut self, now: Instant) {
        (self.banked, self.heard) = (0, self.heard.map(|(last, _)| (last, now)));
    }
}
