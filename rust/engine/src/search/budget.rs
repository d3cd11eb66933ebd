//! When a search must end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Task;
use super::value::MAX_PLY;
use crate::Clock;

/// Kept back from the clock for the answer to reach the arbiter.
const OVERHEAD: Duration = Duration::from_millis(30);
/// A style's node limit is soft, but its last iteration may not run on for ever.
const STYLE_OVERRUN: u64 = 3;

pub(super) struct Budget<'a> {
    started: Instant,
    stop: &'a AtomicBool,
    pub(super) depth: i32,
    nodes: u64,
    usual_nodes: u64,
    time: Option<Duration>,
    /// With a clock, the time after which no iteration starts in an ordinary position.
    usual_time: Option<Duration>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(task: &Task<'a>) -> Self {
        let (limits, style) = (task.limits, &task.style);
        let shares = limits.clocks.map(|(own, _)| time_shares(own, limits.moves_to_go));
        let move_time = limits.move_time.map(|time| time - (time / 50).min(OVERHEAD));
        let depth = limits.depth.into_iter().chain(style.depth).min().unwrap_or(u32::MAX);
        let overrun = style.nodes.map(|nodes| nodes.saturating_mul(STYLE_OVERRUN));
        Self {
            started: task.started,
            stop: task.stop,
            depth: depth.clamp(1, MAX_PLY as u32 - 20) as i32,
            nodes: limits.nodes.into_iter().chain(overrun).min().unwrap_or(u64::MAX),
            usual_nodes: style.nodes.unwrap_or(u64::MAX),
            time: move_time.into_iter().chain(shares.map(|(_, greatest)| greatest)).min(),
            usual_time: shares.map(|(usual, _)| usual),
        }
    }

    /// For a helper thread, which runs until `stop` is set.
    pub(super) fn until(self, stop: &'a AtomicBool) -> Self {
        Self { stop, nodes: u64::MAX, usual_nodes: u64::MAX, time: None, usual_time: None, ..self }
    }

    #[inline]
    pub(super) fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes || nodes.is_multiple_of(256) && self.is_interrupted()
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
            || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// Whether to start another iteration. `doubt` is 1 in an ordinary position.
    pub(super) fn allows_iteration(&self, nodes: u64, doubt: f64) -> bool {
        let has_time =
            |usual: Duration| self.started.elapsed().as_secs_f64() < usual.as_secs_f64() * doubt;
        nodes < self.usual_nodes.min(self.nodes)
            && !self.is_interrupted()
            && self.usual_time.is_none_or(has_time)
    }
}

/// The usual and the greatest time for one move.
pub(crate) fn time_shares(clock: Clock, moves_to_go: Option<u32>) -> (Duration, Duration) {
    let available = clock.remaining.saturating_sub(OVERHEAD);
    let even = (available / moves_to_go.unwrap_or(30).clamp(1, 30)).saturating_add(clock.increment);
    let greatest = even.saturating_mul(3).min(available / 5 * 3);
    ((even / 5 * 3).min(greatest), greatest)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Clock, time_shares};

    #[test]
    fn a_move_never_gets_the_whole_clock() {
        let times = [1, 30, 31, 1000, 3_600_000, u64::MAX].map(Duration::from_millis);
        for remaining in times {
            for increment in times.into_iter().chain([Duration::ZERO, Duration::MAX]) {
                for moves_to_go in [None, Some(0), Some(1), Some(u32::MAX)] {
                    let (usual, greatest) =
                        time_shares(Clock { remaining, increment }, moves_to_go);
                    assert!(usual <= greatest && greatest < remaining);
                }
            }
        }
    }
}
