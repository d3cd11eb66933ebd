//! Names for games and collections that follow from the files alone, and so outlive the index.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::{BuildHasherDefault, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use siphasher::sip::SipHasher13;
use unicode_normalization::UnicodeNormalization;

use crate::digest::MIXER;

/// Names a game, wherever in its file it comes to stand and whatever the file comes to be called. It
/// reads and writes itself as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(crate) u64);

/// Names a collection, whatever it is renamed to. It reads and writes itself as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CollectionId(pub(crate) u64);

/// A digest of what makes a game that game, such as its moves and its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key(pub(crate) u64);

impl CollectionId {
    /// The games played in the app.
    pub const MY_GAMES: Self = Self(1);
    /// What was begun on the analysis board.
    pub const MY_STUDIES: Self = Self(2);

    pub(crate) fn is_own(self) -> bool {
        self == Self::MY_GAMES || self == Self::MY_STUDIES
    }
}

/// Text that is no id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an id, which has 16 hexadecimal digits")]
pub struct ParseIdError(String);

macro_rules! written_in_hex {
    ($($id:ty),*) => {$(
        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{:016x}", self.0)
            }
        }

        impl FromStr for $id {
            type Err = ParseIdError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let number = u64::from_str_radix(text, 16).ok();
                let number = number.filter(|number| text.len() == 16 && number >> 63 == 0);
                number.map(Self).ok_or_else(|| ParseIdError(text.to_owned()))
            }
        }

        impl Serialize for $id {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}
written_in_hex!(GameId, CollectionId, Key);

/// Tells one copy of a game from every other. When a file changes, the parts that stay the same let
/// the library recognise the copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    pub(crate) key: Key,
    /// The file, folder or zip that it came in.
    pub(crate) source: CollectionId,
    /// A digest of its notes and its lesser tags.
    pub(crate) variant: u32,
}

impl Fingerprint {
    /// The id of a copy that has not been recognised as an earlier one. It must never change.
    #[inline]
    pub(crate) fn id(self) -> GameId {
        let rest = (self.source.0 ^ u64::from(self.variant)).wrapping_mul(MIXER);
        GameId((self.key.0 ^ rest) >> 1)
    }
}

/// Ids are digests already, and a search looks up one for each game.
#[derive(Default)]
pub(crate) struct IdHasher(u64);

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes.iter() {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = (self.0.rotate_left(5) ^ number).wrapping_mul(MIXER);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(crate) type IdMap<K, V> = HashMap<K, V, BuildHasherDefault<IdHasher>>;
pub(crate) type IdSet<K> = HashSet<K, BuildHasherDefault<IdHasher>>;

/// Some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSet(pub(crate) IdSet<GameId>);

impl GameSet {
    /// Whether `game` is among them.
    pub fn contains(&self, game: GameId) -> bool {
        self.0.contains(&game)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl FromIterator<GameId> for GameSet {
    fn from_iter<T: IntoIterator<Item = GameId>>(games: T) -> Self {
        Self(games.into_iter().collect())
    }
}

/// The number behind the id of a named thing. It must never change.
pub(crate) fn number_for(name: &str) -> u64 {
    // Some file systems give a name back with its accents taken apart.
    if name.is_ascii() {
        number_for_bytes(name.as_bytes())
    } else {
        number_for_bytes(name.nfc().collect::<String>().as_bytes())
    }
}

pub(crate) fn number_for_bytes(bytes: &[u8]) -> u64 {
    SipHasher13::new().hash(bytes) >> 2
}

/// A number that no other program, on any device, comes up with.
pub(crate) fn unique_number() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(std::time::SystemTime::now()) >> 2
}
