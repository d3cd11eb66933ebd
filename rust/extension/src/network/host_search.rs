//! Looking for hosts, for the add-on's `XiangqiNearbyGames` node.

use std::net::Ipv4Addr;

use godot::prelude::*;
use xiangqi_play::{Address, HostSearch, Interface};

use crate::convert::{parse, result_classes, string, strings};

result_classes! {
    /// What a device has sent back to a query.
    XiangqiHostAnswer {
        /// The device's IPv4 address.
        ip: GString,
        /// For `XiangqiSession.read_advert`.
        packet: PackedByteArray,
    }
}

/// Carries queries to the devices on the local network, by broadcast and one by one.
/// `XiangqiNearbyGames` uses it, and is all that most projects need.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiHostSearch {
    search: HostSearch,
}

#[godot_api]
impl XiangqiHostSearch {
    /// For hosts that answer `port_step` above their games' ports. `address` is the one local IPv4
    /// address to use, or `"*"`. Null if it cannot be used.
    #[func]
    fn open(address: GString, port_step: u16) -> Option<Gd<Self>> {
        let confined_to = if address == "*" { None } else { Some(parse(&address).ok()?) };
        let ports = Address::PORTS.start.checked_add(port_step)?
            ..Address::PORTS.end.checked_add(port_step)?;
        let search = HostSearch::open(ports, confined_to).ok()?;
        Some(Gd::from_object(Self { search }))
    }

    /// The IPv4 addresses in a list like `IP.get_local_interfaces`'s: Wi-Fi and hotspots first, then
    /// cables, then VPNs and virtual machines, and mobile data last.
    #[func]
    fn rank_addresses(interfaces: Array<VarDictionary>) -> PackedStringArray {
        strings(Interface::ranked(read_interfaces(&interfaces)).iter().map(Interface::address))
    }

    /// Broadcasts `query` and sends it to the `known_hosts`' addresses. Call it about once a second.
    #[func]
    fn ask(
        &mut self,
        query: PackedByteArray,
        interfaces: Array<VarDictionary>,
        known_hosts: PackedStringArray,
    ) {
        let known_hosts = ipv4_among(&known_hosts);
        self.search.ask(query.as_slice(), read_interfaces(&interfaces), &known_hosts);
    }

    /// Goes on asking the other devices, and returns their answers. Call it each frame.
    #[func]
    fn poll(&mut self) -> Array<Gd<XiangqiHostAnswer>> {
        let describe = |(sender, packet): (Ipv4Addr, Vec<u8>)| {
            Gd::from_object(XiangqiHostAnswer { ip: string(sender), packet: packet.into() })
        };
        self.search.poll().into_iter().map(describe).collect()
    }
}

fn read_interfaces(list: &Array<VarDictionary>) -> Vec<Interface> {
    let mut interfaces = Vec::new();
    for entry in list.iter_shared() {
        // On Windows the `name` is a GUID. Elsewhere the two are the same.
        let name = entry.get("friendly").unwrap_or_default().to_string();
        let addresses = entry.get("addresses").and_then(|list| list.try_to_relaxed().ok());
        for address in ipv4_among(&addresses.unwrap_or_default()) {
            interfaces.push(Interface::new(&name, address));
        }
    }
    interfaces
}

fn ipv4_among(addresses: &PackedStringArray) -> Vec<Ipv4Addr> {
    addresses.as_slice().iter().filter_map(|address| parse(address).ok()).collect()
}
