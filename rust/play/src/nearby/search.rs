//! The sockets that ask for hosts and hear their answers.
//!
//! They are not Godot's, which wait for room in the send buffer. A packet for an absent neighbour
//! lies in that buffer for seconds, so a sweep would freeze the screen.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::ops::Range;
use std::time::Instant;

use super::interfaces::Interface;
use super::sweep::Sweep;

const MOST_READS_A_POLL: usize = 16;
const LONGEST_ANSWER: usize = 2048;

/// A search for hosts, by broadcast and by asking each neighbour. It never waits.
#[derive(Debug)]
pub struct HostSearch {
    confined_to: Option<Ipv4Addr>,
    ports: Range<u16>,
    /// For broadcasts and known hosts, which must not queue behind the sweep.
    socket: UdpSocket,
    /// One for each port, since one send buffer holds about a subnet's worth of packets.
    sweep_sockets: Vec<UdpSocket>,
    sweep: Sweep,
    interfaces: Vec<Interface>,
    query: Vec<u8>,
}

impl HostSearch {
    /// For hosts that answer on `ports`. Confined to a local address, it uses no other interface;
    /// confined to a loopback address, it asks only that.
    pub fn open(ports: Range<u16>, confined_to: Option<Ipv4Addr>) -> io::Result<Self> {
        let bind = || {
            let socket = UdpSocket::bind((confined_to.unwrap_or(Ipv4Addr::UNSPECIFIED), 0))?;
            socket.set_nonblocking(true)?;
            Ok(socket)
        };
        let socket: UdpSocket = bind()?;
        // Where broadcasts are forbidden, the sweep still works.
        _ = socket.set_broadcast(true);
        Ok(Self {
            confined_to,
            socket,
            sweep_sockets: ports.clone().map(|_| bind()).collect::<io::Result<_>>()?,
            sweep: Sweep::new(ports.clone(), Instant::now()),
            ports,
            interfaces: Vec::new(),
            query: Vec::new(),
        })
    }

    /// Broadcasts `query`, and sends it to this device and to `known_hosts`. Call it about once a
    /// second: [`Self::poll`] carries the same query to the other neighbours meanwhile.
    pub fn ask(&mut self, query: &[u8], interfaces: Vec<Interface>, known_hosts: &[Ipv4Addr]) {
        self.query = query.to_vec();
        self.interfaces = Interface::ranked(match self.confined_to {
            Some(address) => vec![Interface::new("", address)],
            None => interfaces,
        });
        let local = self.interfaces.iter().filter(|interface| interface.is_local_network());
        self.sweep.cover(local.map(Interface::address).collect(), Instant::now());
        for address in self.targets(known_hosts) {
            for port in self.ports.clone() {
                // A network that is down, or that refuses broadcasts, is no reason to stop.
                _ = self.socket.send_to(query, (address, port));
            }
        }
    }

    /// Goes on asking the neighbours, and returns the answers so far, each with its sender.
    pub fn poll(&mut self) -> Vec<(Ipv4Addr, Vec<u8>)> {
        self.sweep.advance(Instant::now(), |target: SocketAddrV4| {
            let socket = &self.sweep_sockets[usize::from(target.port() - self.ports.start)];
            let sent = socket.send_to(&self.query, target);
            !sent.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        });
        let mut answers = Vec::new();
        let mut buffer = [0; LONGEST_ANSWER];
        for socket in self.sweep_sockets.iter().chain([&self.socket]) {
            for _ in 0..MOST_READS_A_POLL {
                match socket.recv_from(&mut buffer) {
                    Ok((length, SocketAddr::V4(sender))) => {
                        answers.push((self.one_name_for(*sender.ip()), buffer[..length].to_vec()));
                    }
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                    // Windows reports here each earlier query that met a closed port.
                    _ => {}
                }
            }
        }
        answers
    }

    fn targets(&self, known_hosts: &[Ipv4Addr]) -> BTreeSet<Ipv4Addr> {
        let mut targets = BTreeSet::from([self.this_device()]);
        if self.confined_to.is_some_and(|address| address.is_loopback()) {
            return targets;
        }
        targets.extend(known_hosts);
        targets.insert(Ipv4Addr::BROADCAST);
        // A phone that is the hotspot sends a general broadcast the wrong way.
        for interface in self.interfaces.iter().filter(|interface| !interface.is_mobile_data()) {
            let [a, b, c, _] = interface.address().octets();
            targets.insert(Ipv4Addr::new(a, b, c, 255));
        }
        targets
    }

    fn this_device(&self) -> Ipv4Addr {
        self.confined_to.unwrap_or(Ipv4Addr::LOCALHOST)
    }

    /// A host on this device answers from each of its addresses, and is still one host.
    fn one_name_for(&self, sender: Ipv4Addr) -> Ipv4Addr {
        let is_own = self.interfaces.iter().any(|interface| interface.address() == sender);
        if is_own { self.this_device() } else { sender }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::{HostSearch, Interface};

    /// Its sockets are on the loopback interface, whatever it is told of the others.
    fn search_on_a_phone(confined_to: Option<Ipv4Addr>) -> HostSearch {
        let search = HostSearch::open(1..2, Some(Ipv4Addr::LOCALHOST)).unwrap();
        let interfaces = vec![
            Interface::new("wlan0", Ipv4Addr::new(192, 168, 1, 20)),
            Interface::new("rmnet0", Ipv4Addr::new(10, 0, 0, 9)),
        ];
        HostSearch { confined_to, interfaces, ..search }
    }

    #[test]
    fn known_hosts_are_asked_directly_and_nothing_is_broadcast_on_mobile_data() {
        let host = Ipv4Addr::new(192, 168, 1, 7);
        let targets = search_on_a_phone(None).targets(&[host, host]);
        let expected = ["127.0.0.1", "192.168.1.7", "192.168.1.255", "255.255.255.255"];
        assert!(targets.iter().map(Ipv4Addr::to_string).eq(expected));
    }

    #[test]
    fn a_search_confined_to_loopback_asks_only_that_address() {
        let own = Ipv4Addr::new(127, 3, 4, 5);
        let targets = search_on_a_phone(Some(own)).targets(&[Ipv4Addr::new(192, 168, 1, 7)]);
        assert!(targets.into_iter().eq([own]));
    }

    #[test]
    fn a_host_on_this_device_has_one_address() {
        let search = search_on_a_phone(None);
        let neighbour = Ipv4Addr::new(192, 168, 1, 7);
        assert_eq!(search.one_name_for(Ipv4Addr::new(192, 168, 1, 20)), Ipv4Addr::LOCALHOST);
        assert_eq!(search.one_name_for(neighbour), neighbour);
    }
}
