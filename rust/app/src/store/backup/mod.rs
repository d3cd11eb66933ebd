//! One file with all that the players have made: a zip of the app's folder, less what can be built again.

mod played_games;
mod restoring;
mod writing;

use xiangqi_records::{Notation, Target};

use super::Store;
use crate::storage::document::{self, Document};
pub use restoring::{Restore, RestoreError, Restored};
pub use writing::Backup;

/// The entry that marks a zip as a backup, and gives its version.
const MARK: &str = "backup.json";
/// The game in progress. A restore files it as an unfinished game.
const GAME_IN_PROGRESS: &str = "current/game.pgn";
/// Settings that hold for one device only. A backup could otherwise name a program to be run.
const LOCAL_SETTINGS: [&str; 6] =
    ["engine_path", "engine_name", "engine_options", "analyst", "last_folder", "flipped"];

/// The first screen sets these even if it is skipped, so on a new device they are no choice.
const WELCOME_SETTINGS: [&str; 2] = ["pieces", "face_to_face"];

impl Store {
    /// Everything as it is now, of every player.
    pub fn backup(&self) -> Backup {
        let game = self.game.as_ref().filter(|game| game.is_begun());
        Backup {
            device: self.device.clone(),
            player: self.player,
            root: self.root.clone(),
            queue: self.writer.queue(),
            settings: document::to_bytes(portable(self.saved_settings.clone())),
            progress: self.export_progress(),
            game: game.map(|game| game.record.write(Target::Pgn(Notation::Iccs)).bytes),
        }
    }

    /// The first half of a restore, whose result goes to [`Self::finish_restore`].
    pub fn restore(&self) -> Restore {
        let game = self.game.as_ref().map(|game| game.record.clone());
        Restore {
            device: self.device.clone(),
            player: self.player,
            root: self.root.clone(),
            queue: self.writer.queue(),
            game,
        }
    }

    /// Adds the backup's progress, and takes those of its settings that were never chosen here.
    /// Gives their names.
    pub fn finish_restore(&mut self, restored: &Restored) -> Vec<String> {
        let is_new = self.progress.journal().lines().chain(self.progress.done()).next().is_none();
        self.take_in(&restored.progress);
        self.write_progress();
        let mut changed = Vec::new();
        for (name, value) in portable(restored.settings.clone()) {
            let is_chosen = self.saved_settings.contains_key(&name)
                && !(is_new && WELCOME_SETTINGS.contains(&name.as_str()));
            if !is_chosen && self.set_setting(&name, value).is_ok() {
                changed.push(name);
            }
        }
        changed
    }
}

fn portable(mut settings: Document) -> Document {
    settings.retain(|name, _| !LOCAL_SETTINGS.contains(&name.as_str()));
    settings
}
