//! What a played game is known by, in the library and in the journal.

use std::fmt;
use std::str::FromStr;

/// The same from a game's first move to its last. The default is a new one each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedGameId(u64);

impl PlayedGameId {
    /// For a game that has a unique name already. This must never change.
    pub fn named(name: &str) -> Self {
        const PRIME: u64 = 0x0100_0000_01b3;
        let hash =
            name.bytes().fold(PRIME, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
        Self(hash >> 2)
    }
}

impl Default for PlayedGameId {
    fn default() -> Self {
        // Unlike `fastrand`, this is seeded by the system, so no two devices agree.
        use std::hash::BuildHasher;
        Self(std::hash::RandomState::new().hash_one(std::time::SystemTime::now()) >> 2)
    }
}

impl fmt::Display for PlayedGameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for PlayedGameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(|number| Self(number & u64::MAX >> 1))
    }
}
