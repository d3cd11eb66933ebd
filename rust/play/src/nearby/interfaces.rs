//! Which of a device's addresses a friend in the same room can reach.
//!
//! Godot tells only an interface's name and addresses, so its kind is guessed from those.

use std::net::Ipv4Addr;

/// How the names begin on Android, iOS, Linux and macOS.
const MOBILE_PREFIXES: &[&str] =
    &["rmnet", "r_rmnet", "rev_rmnet", "ccmni", "seth", "pdp", "ww", "clat", "v4-"];
const VIRTUAL_PREFIXES: &[&str] = &[
    "tun", "utun", "tap", "wg", "ppp", "ipsec", "zt", "feth", "ham", "docker", "br-", "veth",
    "virbr", "vbox", "vmnet", "vmenet", "vnic", "lxc", "lxd", "incus", "podman", "cni", "bridge1",
    "waydroid", "dummy",
];
const WIRELESS_PREFIXES: &[&str] = &["wl", "swlan", "ap", "softap", "wifi", "wi-fi"];
const WIRED_PREFIXES: &[&str] = &["en", "eth", "usb", "rndis", "ncm"];

/// Words in the names that Windows shows, and in those of some VPNs everywhere.
const MOBILE_WORDS: &[&str] = &["cellular", "mobile broadband"];
const VIRTUAL_WORDS: &[&str] = &[
    "vpn",
    "virtual",
    "vmware",
    "tailscale",
    "zerotier",
    "hamachi",
    "wireguard",
    "nordlynx",
    "mullvad",
    "warp",
];

const IPHONE_HOTSPOT: Ipv4Addr = Ipv4Addr::new(172, 20, 10, 1);
/// Windows calls this adapter "Ethernet 2" or the like.
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

/// One IPv4 address of one of the device's network interfaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    kind: Kind,
    address: Ipv4Addr,
}

/// The likeliest to reach a friend comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Wireless,
    Wired,
    Unknown,
    /// A VPN, or the network of a container or a virtual machine.
    Virtual,
    Mobile,
}

impl Interface {
    /// `name` is the one that the system shows, such as `wlan0` or `Wi-Fi`.
    pub fn new(name: &str, address: Ipv4Addr) -> Self {
        Self { kind: kind_of(&name.to_lowercase(), address), address }
    }

    /// Its address.
    pub fn address(&self) -> Ipv4Addr {
        self.address
    }

    /// Those that another device might reach, the likeliest first.
    pub fn ranked(mut interfaces: Vec<Self>) -> Vec<Self> {
        interfaces.retain(|interface| {
            let address = interface.address;
            !(address.is_loopback() || address.is_link_local() || address.is_unspecified())
        });
        // Homes use 192.168 most, and it makes the shortest code.
        interfaces.sort_by_key(|Self { kind, address }| {
            (*kind, !address.is_private(), address.octets()[0] != 192, *address)
        });
        interfaces
    }

    pub(super) fn is_mobile_data(&self) -> bool {
        self.kind == Kind::Mobile
    }

    /// Whether the addresses beside this one are devices nearby, and not a carrier's customers,
    /// an employer's servers or strangers on the internet.
    pub(super) fn is_local_network(&self) -> bool {
        self.kind < Kind::Virtual && self.address.is_private()
    }
}

fn kind_of(name: &str, address: Ipv4Addr) -> Kind {
    let begins_with = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    let contains = |words: &[&str]| words.iter().any(|word| name.contains(word));
    // It is on bridge100, which on a Mac is the virtual machines' network.
    if address == IPHONE_HOTSPOT {
        Kind::Wireless
    } else if begins_with(MOBILE_PREFIXES) || contains(MOBILE_WORDS) {
        Kind::Mobile
    } else if is_shared_with_hyper_v(name) {
        Kind::Unknown
    } else if begins_with(VIRTUAL_PREFIXES) || contains(VIRTUAL_WORDS) || address == VIRTUALBOX_HOST
    {
        Kind::Virtual
    } else if begins_with(WIRELESS_PREFIXES) {
        Kind::Wireless
    } else if begins_with(WIRED_PREFIXES) {
        Kind::Wired
    } else {
        Kind::Unknown
    }
}

/// An external switch takes over the real adapter's address.
fn is_shared_with_hyper_v(name: &str) -> bool {
    name.starts_with("vethernet") && name.contains("external")
}

#[cfg(test)]
mod tests {
    use super::Interface;

    /// From a text like "wlan0=10.0.0.2, lo=127.0.0.1".
    fn ranked(list: &str) -> Vec<Interface> {
        let pairs = list.split(", ").map(|entry| entry.split_once('=').unwrap());
        Interface::ranked(
            pairs.map(|(name, ip)| Interface::new(name, ip.parse().unwrap())).collect(),
        )
    }

    #[test]
    fn only_the_local_network_is_preferred_and_swept_on_each_system() {
        // In each, the last is the one that a friend can reach.
        for list in [
            "rmnet_data0=10.20.30.40, v4-rmnet_data0=192.0.0.4, tun0=10.8.0.2, wlan0=172.16.4.9",
            "ccmni1=10.1.2.3, ap0=10.77.5.1",
            "pdp_ip0=10.3.2.1, utun3=192.168.9.2, ipsec0=192.0.0.6, en0=10.0.1.7",
            "pdp_ip0=10.3.2.1, bridge100=172.20.10.1",
            "bridge100=192.168.64.1, vmnet8=192.168.80.1, en0=10.0.0.5",
            "docker0=172.17.0.1, virbr0=192.168.122.1, wg0=10.0.0.1, enp3s0=10.4.4.4",
            "br-3fa2=192.168.16.1, tailscale0=100.90.1.1, br0=10.4.4.4",
            "vEthernet (WSL)=192.168.200.1, Ethernet 2=192.168.56.1, Wi-Fi=10.0.0.8",
            "VMware Network Adapter VMnet8=192.168.80.1, Cellular=10.0.0.2, 以太网=10.1.1.8",
            "vEthernet (Default Switch)=172.18.0.1, vEthernet (External)=172.30.0.8",
        ] {
            let interfaces = ranked(list);
            assert!(list.ends_with(&format!("={}", interfaces[0].address())), "{list}");
            assert!(interfaces[0].is_local_network(), "{list}");
            assert!(!interfaces[1..].iter().any(Interface::is_local_network), "{list}");
        }
    }

    #[test]
    fn useless_addresses_are_left_out_and_mobile_data_comes_last() {
        let list = "lo=127.0.0.1, rmnet0=10.0.0.1, tun0=10.0.0.2, eth0=10.0.0.3, \
                    eth1=169.254.3.3, wlan0=10.0.0.4";
        let last_bytes = ranked(list).into_iter().map(|interface| interface.address().octets()[3]);
        assert!(last_bytes.eq([4, 3, 2, 1]));
    }

    #[test]
    fn a_public_network_is_not_swept() {
        assert!(!ranked("eth0=203.0.113.7")[0].is_local_network());
    }
}
