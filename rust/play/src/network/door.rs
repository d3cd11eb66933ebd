//! The host's limits on connections and their messages.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// Beside the guest's own.
const MOST_WAITING: usize = 4;
/// From one connection in a second. After a sleep, a few seconds' worth arrive at once.
const MOST_MESSAGES: u32 = 100;
/// A connection that says nothing for this long is closed.
const PATIENCE: Duration = Duration::from_secs(10);

struct Visitor {
    heard: Instant,
    counted_since: Instant,
    count: u32,
}

#[derive(Default)]
pub(super) struct Door(BTreeMap<i64, Visitor>);

impl Door {
    /// False if there is no room. The guest's own connection, `seated`, takes none.
    pub(super) fn enter(&mut self, peer: i64, seated: Option<i64>, now: Instant) -> bool {
        let waiting = self.0.keys().filter(|&&it| Some(it) != seated).count();
        if waiting < MOST_WAITING {
            self.0.entry(peer).or_insert(Visitor { heard: now, counted_since: now, count: 0 });
        }
        self.0.contains_key(&peer)
    }

    /// Counts a message, and says whether it is within the limit.
    pub(super) fn count(&mut self, peer: i64, now: Instant) -> bool {
        let Some(it) = self.0.get_mut(&peer) else { return false };
        if now.saturating_duration_since(it.counted_since) >= Duration::from_secs(1) {
            (it.counted_since, it.count) = (now, 0);
        }
        (it.heard, it.count) = (now, it.count + 1);
        it.count <= MOST_MESSAGES
    }

    pub(super) fn leave(&mut self, peer: i64) {
        self.0.remove(&peer);
    }

    pub(super) fn silent(&self, now: Instant) -> Vec<i64> {
        let is_silent = |it: &Visitor| now.saturating_duration_since(it.heard) > PATIENCE;
        self.0.iter().filter(|it| is_silent(it.1)).map(|it| *it.0).collect()
    }
}
