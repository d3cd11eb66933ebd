//! Names for games and collections that follow from the files alone, and so outlive the index.

use std::fmt;
use std::hash::Hasher;
use std::ops::Range;
use std::str::FromStr;

use rangemap::RangeSet;
use siphasher::sip::SipHasher13;
use unicode_normalization::UnicodeNormalization;

/// Names a game for as long as its file keeps its name. It reads and writes itself as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(crate) u64);

/// Names a collection, whatever it is renamed to. It reads and writes itself as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CollectionId(pub(crate) u64);

impl CollectionId {
    /// The games played in the app.
    pub const MY_GAMES: Self = Self(1);
    /// What was saved from the analysis board.
    pub const MY_STUDIES: Self = Self(2);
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
                let number = number.filter(|it| text.len() == 16 && it >> 63 == 0);
                number.map(Self).ok_or_else(|| ParseIdError(text.to_owned()))
            }
        }
    )*};
}
written_in_hex!(GameId, CollectionId);

/// Some games. The games of a file have consecutive ids, so a million of them take no more room
/// than one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSet(pub(crate) RangeSet<u64>);

impl GameSet {
    /// Whether `game` is among them.
    pub fn contains(&self, game: GameId) -> bool {
        self.0.contains(&game.0)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn add(&mut self, ids: Range<u64>) {
        if !ids.is_empty() {
            self.0.insert(ids);
        }
    }
}

impl FromIterator<GameId> for GameSet {
    fn from_iter<T: IntoIterator<Item = GameId>>(games: T) -> Self {
        let mut ids: Vec<_> = games.into_iter().map(|game| game.0).collect();
        ids.sort_unstable();
        let runs = ids.chunk_by(|a, b| b - a <= 1);
        Self(runs.map(|run| run[0]..run[run.len() - 1] + 1).collect())
    }
}

/// The number behind ids, which must never change. It leaves room to count a file's games from it.
pub(crate) fn number_for(name: &str) -> u64 {
    let mut hasher = SipHasher13::new();
    // Some file systems give a name back with its accents taken apart.
    match name.is_ascii() {
        true => hasher.write(name.as_bytes()),
        false => hasher.write(name.nfc().collect::<String>().as_bytes()),
    }
    hasher.finish() >> 2
}
