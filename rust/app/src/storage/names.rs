//! What things are called in the app's folder.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

pub(crate) const GAME: &str = "game.pgn";
/// The unsaved edits of an earlier release.
pub(crate) const STUDY: &str = "study.pgn";
pub(crate) const STUDY_NOTE: &str = "study.json";
pub(crate) const DAMAGED: &str = "damaged";
pub(crate) const SETTINGS: &str = "settings.json";
pub(crate) const PROGRESS: &str = "progress.json";
pub(crate) const NETWORK: &str = "network.json";
pub(crate) const PLAYERS: &str = "players";
pub(crate) const PLAYERS_NOTE: &str = "players.json";
pub(crate) const LIBRARY: &str = "library";
/// The one hidden folder of the library that cannot be built again.
pub(crate) const CATALOGUE: &str = ".catalogue";
pub(crate) const ENDGAMES: &str = "endgames";
pub(crate) const LOCK: &str = "lock";

/// A path in `folder` that ends like `original` and that no file, of any running copy, has.
pub(crate) fn unused_name(folder: &Path, original: &Path) -> PathBuf {
    let name = original.file_name().unwrap_or_default().to_string_lossy();
    // No stamp is given out twice, since the file that has it may still be waiting for the disk.
    static NEXT_STAMP: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    NEXT_STAMP.fetch_max(now as u64, Ordering::Relaxed);
    let stamps = std::iter::repeat_with(|| NEXT_STAMP.fetch_add(1, Ordering::Relaxed));
    let mut candidates =
        stamps.map(|stamp| folder.join(format!("{stamp}-{}-{name}", std::process::id())));
    candidates.find(|path| !path.exists()).unwrap_or_default()
}
