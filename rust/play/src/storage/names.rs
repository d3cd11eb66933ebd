//! What things are called in the app's folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub(super) const GAME: &str = "game.pgn";
pub(crate) const STUDY: &str = "study.pgn";
pub(crate) const DAMAGED: &str = "damaged";
const DELETED: &str = ".deleted";

/// A path in `folder` that ends like `original` and that no file, of any running copy, has.
pub(crate) fn unused_name(folder: &Path, original: &Path) -> PathBuf {
    let name = original.file_name().unwrap_or_default().to_string_lossy();
    let stamp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let mut candidates =
        (stamp..).map(|stamp| folder.join(format!("{stamp}-{}-{name}", std::process::id())));
    candidates.find(|path| !path.exists()).unwrap_or_default()
}

/// The folder whose empty files mark the deleted games of a file in the library.
pub(crate) fn deletion_markers(file: &Path) -> PathBuf {
    file.with_file_name(DELETED).join(file.file_name().unwrap_or_default())
}

/// Brings back every deleted game of a file in the library.
pub(crate) fn forget_deletions(file: &Path) {
    _ = fs::remove_dir_all(deletion_markers(file));
}
