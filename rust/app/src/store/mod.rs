//! The app's folder: settings, progress, and the game and study in progress.

pub(crate) mod backup;
mod filing;
pub(crate) mod next_game;
mod opening;
pub(crate) mod players;
mod progress;
mod slow_games;
mod studies;

use std::path::{Path, PathBuf};

use serde_json::Value;
use xiangqi_learn::Progress;
use xiangqi_library::{Database, Edits, GameId};
use xiangqi_play::Job;
use xiangqi_records::Record;

use crate::library::Librarian;
use crate::settings::Settings;
use crate::storage::backlog::Change;
use crate::storage::document::Document;
use crate::storage::names::{ENDGAMES, LIBRARY, NETWORK, SETTINGS};
use crate::storage::notice::Notice;
use crate::storage::players::PlayerId;
use crate::storage::saved_game::SavedGame;
use crate::storage::slot::Slot;
use crate::storage::writer::Writer;

/// One player's part of the app's folder. It is read once, when it is opened, and every change is then written in the
/// background.
///
/// Nothing here fails: what goes wrong becomes a [`Notice`], and what could not be saved is tried
/// again every two seconds and when the store is dropped.
pub struct Store {
    /// The app's folder.
    device: PathBuf,
    player: PlayerId,
    /// That player's folder.
    root: PathBuf,
    /// Where the index and the endgame tables are kept, if not among the saved files.
    cache: Option<PathBuf>,
    /// Before `slot`, so that the last writes are done before the lock is let go.
    writer: Writer,
    slot: Slot,
    settings: Settings,
    /// The file's own content, with the fields that this version does not know.
    saved_settings: Document,
    progress: Progress,
    edits: Edits,
    game: Option<SavedGame>,
    /// The present game as it was filed at its end, which an undo may have reopened.
    filed_result: Option<Record>,
    /// The library's game that was last on the analysis board.
    last_study: Option<GameId>,
}

impl Store {
    /// The player's preferences and last choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes settings, and saves those that differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.to_document();
        change(&mut self.settings);
        let mut changes = self.settings.to_document();
        changes.retain(|name, value| before.get(name) != Some(value));
        self.save_settings(changes);
    }

    /// Changes one setting by its name, or says why it cannot have that value.
    pub fn set_setting(&mut self, name: &str, value: Value) -> Result<(), String> {
        self.settings.set(name, &value)?;
        if self.saved_settings.get(name) != Some(&value) {
            self.save_settings(Document::from_iter([(name.into(), value)]));
        }
        Ok(())
    }

    fn save_settings(&mut self, changes: Document) {
        if !changes.is_empty() {
            self.saved_settings.extend(changes.clone());
            let whole = self.saved_settings.clone();
            self.writer.change(self.root.join(SETTINGS), Change::Merge { changes, whole });
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.writer.queue().take_notices()
    }

    /// Waits until every change is on disk or has failed once more, and says whether all are saved.
    pub fn flush(&self) -> bool {
        self.writer.queue().flush().is_empty()
    }

    /// The same in the background.
    pub fn start_flush(&self) -> Job<bool> {
        let queue = self.writer.queue();
        Job::start(move |_| queue.flush().is_empty())
    }

    /// Keeps what can be built again in `cache`, and deletes it from among the saved files. A phone's
    /// backup leaves the cache out, and Android's stops altogether once the rest passes 25 MB.
    pub fn use_cache(&mut self, cache: &Path) {
        let old_places = [self.index_folder(), self.endgames_folder()];
        self.cache = Some(cache.to_owned());
        for (old, new) in old_places.into_iter().zip([self.index_folder(), self.endgames_folder()])
        {
            if old != new {
                self.writer.change(old, Change::ClearFolder);
            }
        }
    }

    /// Works on the library. Its jobs see every change that was made here before they began.
    pub fn librarian(&self) -> Librarian {
        Librarian::new(self.library_folder(), self.index_folder(), self.writer.queue())
    }

    /// The folder of the library.
    pub fn library_folder(&self) -> PathBuf {
        self.root.join(LIBRARY)
    }

    /// Where the endgame tables are kept, for all players.
    pub fn endgames_folder(&self) -> PathBuf {
        self.cache.as_ref().unwrap_or(&self.device).join(ENDGAMES)
    }

    /// Where this running copy keeps its game with another device.
    pub fn network_file(&self) -> PathBuf {
        self.slot.folder.join(NETWORK)
    }

    fn index_folder(&self) -> PathBuf {
        match &self.cache {
            Some(cache) => cached_index(cache, self.player),
            None => Database::usual_index_folder(&self.library_folder()),
        }
    }
}

fn cached_index(cache: &Path, player: PlayerId) -> PathBuf {
    cache.join(if player.is_first() { "index".into() } else { format!("index-{player}") })
}
