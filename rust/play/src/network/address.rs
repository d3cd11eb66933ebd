//! Where a host is: as a short code, or as an address.
//!
//! A code is the host's IPv4 address, its port's number among [`Address::PORTS`], a secret of eight bits
//! and check bits, in Crockford's base 32. Its length tells the kind of network, whose prefix is left out.

use std::net::{IpAddr, Ipv4Addr};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code's length, the network's prefix, and the bits that are left of an address.
const NETWORKS: [(u32, u32, u32); 4] =
    [(6, 0xc0a8_0000, 16), (7, 0xac10_0000, 20), (8, 0x0a00_0000, 24), (10, 0, 32)];

/// What a guest needs to reach a host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// An IP address or a name.
    pub host: String,
    /// Its UDP port.
    pub port: u16,
    /// The secret, if it was read from a code.
    pub code: Option<u8>,
}

impl Address {
    /// A host takes the first of these that is free.
    pub const PORTS: std::ops::Range<u16> = 47_720..47_724;

    /// The code for a host, if its port is one of [`Self::PORTS`].
    pub fn code_for(ip: Ipv4Addr, port: u16, secret: u8) -> Option<String> {
        let slot = Self::PORTS.contains(&port).then(|| port - Self::PORTS.start)?;
        let ip = u64::from(ip.to_bits());
        let (length, _, bits) = NETWORKS
            .into_iter()
            .find(|network| ip >> network.2 == u64::from(network.1) >> network.2)?;
        let content = (ip % (1 << bits)) << 10 | u64::from(slot) << 8 | u64::from(secret);
        let spare = 5 * length - bits - 10;
        let number = content << spare | check(content, spare);
        Some(
            (0..length)
                .rev()
                .map(|at| char::from(DIGITS[(number >> (5 * at)) as usize % 32]))
                .collect(),
        )
    }

    /// Reads a code, or a name or an IP address with or without a port, as people type them.
    pub fn read(text: &str) -> Option<Self> {
        let narrow = |c| match c {
            '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
            '。' => '.',
            _ => c,
        };
        let text: String =
            text.chars().take(300).filter(|c| !c.is_whitespace()).map(narrow).collect();
        if !text.contains(['.', ':']) && text != "localhost" {
            return Self::from_code(&text);
        }
        let (host, port) = match text.rsplit_once(':').filter(|_| text.parse::<IpAddr>().is_err()) {
            Some((host, port)) if !text.ends_with(']') => {
                (host, port.parse().ok().filter(|&port| port > 0)?)
            }
            _ => (text.as_str(), Self::PORTS.start),
        };
        let host = host.trim_matches(['[', ']']);
        let is_name = host.contains(|c: char| c.is_ascii_alphabetic())
            && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
        (is_name || host.parse::<IpAddr>().is_ok()).then(|| Self {
            host: host.into(),
            port,
            code: None,
        })
    }

    fn from_code(text: &str) -> Option<Self> {
        let digit = |c: u8| match c.to_ascii_uppercase() {
            b'O' => Some(0),
            b'I' | b'L' => Some(1),
            c => DIGITS.iter().position(|&digit| digit == c),
        };
        let digits: Vec<_> =
            text.bytes().filter(|&c| c != b'-').map(digit).collect::<Option<_>>()?;
        let (length, prefix, bits) =
            NETWORKS.into_iter().find(|network| network.0 as usize == digits.len())?;
        let number = digits.into_iter().fold(0, |number, digit| number << 5 | digit as u64);
        let spare = 5 * length - bits - 10;
        let content = number >> spare;
        (number % (1 << spare) == check(content, spare)).then(|| Self {
            host: Ipv4Addr::from_bits(prefix | (content >> 10) as u32).to_string(),
            port: Self::PORTS.start + (content >> 8) as u16 % 4,
            code: Some(content as u8),
        })
    }
}

fn check(content: u64, bits: u32) -> u64 {
    (content + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)
}
