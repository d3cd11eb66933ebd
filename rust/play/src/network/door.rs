//! The host's connections: their limits, their handshakes and their channels.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use super::channel::{Answer, Channel};
use super::keys::Keys;

/// Beside the guest's own.
const MOST_WAITING: usize = 4;
/// From one connection in a second. After a sleep, a few seconds' worth arrive at once.
const MOST_MESSAGES: u32 = 100;
/// A connection that says nothing for this long is closed.
const PATIENCE: Duration = Duration::from_secs(10);
/// For one connection. A late or replayed greeting must not displace the one that is meant.
const MOST_HANDSHAKES: usize = 4;
/// Each handshake costs the host time and, before the seat is taken, is a guess at the pieces.
const BETWEEN_HANDSHAKES: Duration = Duration::from_millis(400);

struct Visitor {
    heard: Instant,
    counted_since: Instant,
    count: u32,
    last_handshake: Option<Instant>,
    /// The latest first.
    answers: VecDeque<Answer>,
    /// It stays until a new handshake is complete.
    channel: Option<Channel>,
}

#[derive(Default)]
pub(super) struct Door {
    visitors: BTreeMap<i64, Visitor>,
    last_handshake: Option<Instant>,
}

impl Door {
    /// False if there is no room. The guest's own connection, `seated`, takes none.
    pub(super) fn enter(&mut self, peer: i64, seated: Option<i64>, now: Instant) -> bool {
        let waiting = self.visitors.keys().filter(|&&visitor| Some(visitor) != seated).count();
        if waiting < MOST_WAITING {
            self.visitors.entry(peer).or_insert_with(|| Visitor {
                heard: now,
                counted_since: now,
                count: 0,
                last_handshake: None,
                answers: VecDeque::new(),
                channel: None,
            });
        }
        self.visitors.contains_key(&peer)
    }

    /// Counts a message, and says whether it is within the limit.
    pub(super) fn count(&mut self, peer: i64, now: Instant) -> bool {
        let Some(visitor) = self.visitors.get_mut(&peer) else { return false };
        if now.saturating_duration_since(visitor.counted_since) >= Duration::from_secs(1) {
            (visitor.counted_since, visitor.count) = (now, 0);
        }
        (visitor.heard, visitor.count) = (now, visitor.count + 1);
        visitor.count <= MOST_MESSAGES
    }

    /// The reply to a greeting. While the seat `is_free`, all connections share one allowance.
    pub(super) fn answer(
        &mut self,
        peer: i64,
        greeting: Vec<u8>,
        (keys, token): (&Keys, Option<&str>),
        is_free: bool,
        now: Instant,
    ) -> Option<Vec<u8>> {
        let visitor = self.visitors.get_mut(&peer)?;
        if let Some(answer) = visitor.answers.iter().find(|answer| answer.greeting == greeting) {
            return Some(answer.reply.clone());
        }
        let last = if is_free { &mut self.last_handshake } else { &mut visitor.last_handshake };
        if last.is_some_and(|last| now.saturating_duration_since(last) < BETWEEN_HANDSHAKES) {
            return None;
        }
        *last = Some(now);
        let answer = Answer::new(keys, token, greeting)?;
        let reply = answer.reply.clone();
        visitor.answers.truncate(MOST_HANDSHAKES - 1);
        visitor.answers.push_front(answer);
        Some(reply)
    }

    pub(super) fn confirm(&mut self, peer: i64, confirmation: &[u8]) {
        let Some(visitor) = self.visitors.get_mut(&peer) else { return };
        let Some(index) = visitor.answers.iter_mut().position(|answer| answer.hear(confirmation))
        else {
            return;
        };
        // Those begun before it are outdated, and must not take its place later.
        let answer = visitor.answers.drain(index..).next();
        if let Some(channel) = answer.and_then(Answer::open) {
            visitor.channel = Some(channel);
        }
    }

    pub(super) fn channel(&mut self, peer: i64) -> Option<&mut Channel> {
        self.visitors.get_mut(&peer)?.channel.as_mut()
    }

    pub(super) fn leave(&mut self, peer: i64) {
        self.visitors.remove(&peer);
    }

    pub(super) fn silent(&self, now: Instant) -> Vec<i64> {
        let is_silent = |visitor: &Visitor| now.saturating_duration_since(visitor.heard) > PATIENCE;
        self.visitors
            .iter()
            .filter(|(_, visitor)| is_silent(visitor))
            .map(|(&peer, _)| peer)
            .collect()
    }
}
