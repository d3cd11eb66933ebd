//! Asking each address of a subnet in turn, at a pace that floods nothing.
//!
//! An iPhone can neither send nor hear a broadcast, and some access points drop them.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::ops::Range;
use std::time::{Duration, Instant};

const BETWEEN_PACKETS: Duration = Duration::from_micros(2500);
/// After a long frame, no more than this much lost time is made up for.
const LONGEST_BURST: Duration = Duration::from_millis(100);
const REST: Duration = Duration::from_millis(2500);
/// A search that has gone on for this long has probably been left open, and rests for longer.
const EAGER_FOR: Duration = Duration::from_secs(60);
const LONG_REST: Duration = Duration::from_secs(15);
const MOST_SUBNETS: usize = 3;

#[derive(Debug)]
pub(super) struct Sweep {
    ports: Range<u16>,
    own_addresses: Vec<Ipv4Addr>,
    /// What is left of this pass.
    waiting: VecDeque<SocketAddrV4>,
    next_packet: Instant,
    began: Instant,
}

impl Sweep {
    pub(super) fn new(ports: Range<u16>, now: Instant) -> Self {
        let (own_addresses, waiting) = Default::default();
        Self { ports, own_addresses, waiting, next_packet: now, began: now }
    }

    /// Starts again if the device has joined or left a network.
    pub(super) fn cover(&mut self, mut own_addresses: Vec<Ipv4Addr>, now: Instant) {
        own_addresses.truncate(MOST_SUBNETS);
        if own_addresses != self.own_addresses {
            *self = Self { own_addresses, ..Self::new(self.ports.clone(), now) };
            self.waiting = self.whole_pass();
        }
    }

    /// Hands `send` the targets that are due. One that it has no room for is offered again later.
    pub(super) fn advance(&mut self, now: Instant, mut send: impl FnMut(SocketAddrV4) -> bool) {
        if now > self.next_packet + LONGEST_BURST {
            self.next_packet = now - LONGEST_BURST;
        }
        while self.next_packet <= now && self.waiting.front().is_some_and(|&target| send(target)) {
            self.waiting.pop_front();
            self.next_packet += BETWEEN_PACKETS;
            if self.waiting.is_empty() {
                self.waiting = self.whole_pass();
                self.next_packet =
                    now + if now < self.began + EAGER_FOR { REST } else { LONG_REST };
            }
        }
    }

    /// Godot does not tell a subnet's size, so each is taken for the usual 254 addresses.
    fn whole_pass(&self) -> VecDeque<SocketAddrV4> {
        let mut addresses = Vec::new();
        for own in &self.own_addresses {
            let [a, b, c, _] = own.octets();
            for address in (1..=254).map(|last| Ipv4Addr::new(a, b, c, last)) {
                if !self.own_addresses.contains(&address) && !addresses.contains(&address) {
                    addresses.push(address);
                }
            }
        }
        let on_each_port = |ip| self.ports.clone().map(move |port| SocketAddrV4::new(ip, port));
        addresses.into_iter().flat_map(on_each_port).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::net::{Ipv4Addr, SocketAddrV4};
    use std::ops::Range;
    use std::time::{Duration, Instant};

    use super::Sweep;

    const OWN: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 20);

    fn sweep_of(own_addresses: &[Ipv4Addr]) -> (Sweep, Instant) {
        let start = Instant::now();
        let mut sweep = Sweep::new(1..5, start);
        sweep.cover(own_addresses.to_vec(), start);
        (sweep, start)
    }

    /// What is sent in these milliseconds, at 50 frames a second.
    fn run(sweep: &mut Sweep, start: Instant, span: Range<u64>) -> Vec<SocketAddrV4> {
        let mut sent = Vec::new();
        for elapsed in span.step_by(20) {
            sweep.advance(start + Duration::from_millis(elapsed), |target| {
                sent.push(target);
                true
            });
        }
        sent
    }

    #[test]
    fn each_neighbour_is_asked_once_on_each_port_within_three_seconds() {
        let (mut sweep, start) = sweep_of(&[OWN]);
        let sent = run(&mut sweep, start, 0..3000);
        assert_eq!(sent.len(), 253 * 4);
        assert_eq!(BTreeSet::from_iter(&sent).len(), sent.len());
        assert!(sent.iter().all(|to| to.ip().octets()[..3] == [192, 168, 1] && *to.ip() != OWN));
        assert_eq!(run(&mut sweep, start, 3000..5000), []);
        assert_eq!(run(&mut sweep, start, 5000..8000), sent);
    }

    #[test]
    fn the_pace_holds_with_many_subnets_and_after_a_long_frame() {
        let own_addresses: Vec<_> = (0..9).map(|subnet| Ipv4Addr::new(10, 0, subnet, 1)).collect();
        let (mut sweep, start) = sweep_of(&own_addresses);
        assert!((390..=400).contains(&run(&mut sweep, start, 0..1000).len()));
        assert_eq!(run(&mut sweep, start, 9000..9001).len(), 41);
        assert!(run(&mut sweep, start, 9020..30_000).iter().all(|to| to.ip().octets()[2] < 3));
    }

    #[test]
    fn a_search_left_open_slows_down_until_the_network_changes() {
        let (mut sweep, start) = sweep_of(&[OWN]);
        let first_minute = run(&mut sweep, start, 0..60_000).len();
        sweep.cover(vec![OWN], start + Duration::from_secs(60));
        let second_minute = run(&mut sweep, start, 60_000..120_000).len();
        assert!(second_minute > 0 && second_minute * 2 < first_minute);
        sweep.cover(vec![Ipv4Addr::new(10, 0, 0, 2)], start + Duration::from_secs(120));
        assert_eq!(run(&mut sweep, start, 120_000..120_001), ["10.0.0.1:1".parse().unwrap()]);
    }

    #[test]
    fn a_full_send_buffer_skips_nobody() {
        let (mut sweep, start) = sweep_of(&[OWN]);
        sweep.advance(start, |_| false);
        assert_eq!(run(&mut sweep, start, 20..3000).len(), 253 * 4);
    }
}
