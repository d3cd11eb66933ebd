//! The people who share a device. Each has a folder of their own, and the first has the app's.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use xiangqi_learn::Progress;

use super::document;
use super::names::{PLAYERS, PLAYERS_NOTE};

/// Enough for a class.
pub const MOST_PLAYERS: usize = 40;

/// The same on every device that a player's backup reaches. Ids sort in the order of their making,
/// and the default is the first player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(u64);

impl PlayerId {
    /// For a new player.
    pub fn fresh() -> Self {
        Self(Progress::now() << 20 | fastrand::u64(1..1 << 20))
    }

    /// Whether the player has the app's folder itself, and so cannot be removed.
    pub fn is_first(self) -> bool {
        self == Self::default()
    }

    /// Reads only what `Display` writes, so that one player has one folder.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self).filter(|id| id.to_string() == text)
    }

    /// What the paths of the player's files begin with, in the app's folder and in a backup.
    pub(crate) fn prefix(self) -> String {
        if self.is_first() { String::new() } else { format!("{PLAYERS}/{self}/") }
    }

    /// Whose file such a path is, and its path in their folder.
    pub(crate) fn split(path: &str) -> (Self, &str) {
        let rest = path.strip_prefix(PLAYERS).and_then(|rest| rest.strip_prefix('/'));
        let owned = rest.and_then(|rest| rest.split_once('/'));
        owned.and_then(|(id, rest)| Some((Self::parse(id)?, rest))).unwrap_or((Self(0), path))
    }

    pub(crate) fn folder_in(self, device: &Path) -> PathBuf {
        if self.is_first() { device.into() } else { device.join(PLAYERS).join(self.to_string()) }
    }

    /// Everyone who has a folder in the app's.
    pub(crate) fn all_in(device: &Path) -> Vec<Self> {
        let folders = fs::read_dir(device.join(PLAYERS)).into_iter().flatten().flatten();
        let mut all: Vec<_> =
            folders.filter_map(|folder| Self::parse(folder.file_name().to_str()?)).collect();
        all.push(Self::default());
        all.sort();
        all.dedup();
        all
    }

    /// Who played last, if they are still here. Otherwise the first.
    pub(crate) fn last_in(device: &Path) -> Self {
        let note = fs::read(device.join(PLAYERS_NOTE)).ok();
        let note = note.and_then(|bytes| document::parse(&bytes).ok());
        let last = note.and_then(|note| Self::parse(note.get("last")?.as_str()?));
        last.filter(|last| last.folder_in(device).is_dir()).unwrap_or_default()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
