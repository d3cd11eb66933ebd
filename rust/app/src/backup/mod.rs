//! One file with all that a player has made: a zip of the app's folder, less what can be built again.

mod played_games;
mod restoring;
mod writing;

pub use restoring::{Restore, RestoreError, Restored};
pub use writing::Backup;

/// The entry that marks a zip as a backup, and gives its version.
const MARK: &str = "backup.json";
/// The game in progress. A restore files it as an unfinished game.
const GAME_IN_PROGRESS: &str = "current/game.pgn";
