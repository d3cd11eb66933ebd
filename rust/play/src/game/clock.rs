//! A chess clock. The time of day is passed in, so nothing here waits or sleeps.

use std::time::{Duration, Instant};

use xiangqi_rules::Side;

/// A base time for each side, and what each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// Seconds at the start.
    pub base: u32,
    /// Seconds added after each move.
    pub increment: u32,
}

/// The two sides' remaining time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    /// As of the moment in `running`.
    remaining: [Duration; 2],
    running: Option<(Side, Instant)>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Self {
        Self { control, remaining: [Duration::from_secs(control.base.into()); 2], running: None }
    }

    pub(crate) fn read(&self, now: Instant) -> [Duration; 2] {
        let mut remaining = self.remaining;
        if let Some((side, since)) = self.running {
            let left = &mut remaining[side.index()];
            *left = left.saturating_sub(now.saturating_duration_since(since));
        }
        remaining
    }

    /// Stops the clock at these times.
    pub(crate) fn set(&mut self, remaining: [Duration; 2]) {
        (self.remaining, self.running) = (remaining, None);
    }

    /// Runs one side's clock from `now`, or neither.
    pub(crate) fn run(&mut self, side: Option<Side>, now: Instant) {
        self.set(self.read(now));
        self.running = side.map(|side| (side, now));
    }

    pub(crate) fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub(crate) fn add_increment(&mut self, side: Side) {
        let left = &mut self.remaining[side.index()];
        *left = left.saturating_add(Duration::from_secs(self.control.increment.into()));
    }
}
