//! What the app keeps between runs: settings, progress, and the game and study in progress.

use std::path::PathBuf;

use serde_json::Value;
use xiangqi_coach::strength_for;
use xiangqi_engine::Level;
use xiangqi_library::{Edits, GameId};
use xiangqi_records::Record;

use super::backlog::Change;
use super::document::Document;
use super::names::{NETWORK, SETTINGS};
use super::notice::Notice;
use super::progress::Progress;
use super::settings::Settings;
use super::slot::Slot;
use super::writer::Writer;
use crate::game::choices::Choices;
use crate::game::table::Table;

/// The app's folder. Nothing here fails: what goes wrong becomes a [`Notice`], and what could not be
/// saved is tried again every two seconds and when the store is dropped.
pub struct Store {
    pub(super) root: PathBuf,
    /// Before `slot`, so that the last writes are done before the lock is let go.
    pub(super) writer: Writer,
    pub(super) slot: Slot,
    pub(super) settings: Settings,
    pub(super) progress: Progress,
    pub(super) edits: Edits,
    /// The game that this copy last noted as being on the analysis board.
    pub(super) noted_study: Option<GameId>,
    /// The present game as it was filed at its end, which an undo may have reopened.
    pub(super) filed_result: Option<Record>,
}

impl Store {
    /// The folder of the [`Library`](crate::Library).
    pub fn library_folder(&self) -> PathBuf {
        self.root.join("library")
    }

    /// What has gone wrong since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.writer.take_notices()
    }

    /// Waits until all that was saved is on disk, or has failed once more.
    pub fn flush(&mut self) {
        drop(self.writer.flush());
    }

    /// Like [`Self::flush`], and says whether anything would be lost if the app ended now.
    pub fn has_unsaved(&self) -> bool {
        !self.writer.flush().is_empty()
    }

    /// A setting's value, if there is such a setting.
    pub fn setting(&self, name: &str) -> Option<Value> {
        self.settings.get(name)
    }

    /// Changes and saves a setting, or says why it cannot have that value.
    pub fn set_setting(&mut self, name: &str, value: Value) -> Result<(), String> {
        if self.settings.set(name, value.clone())? {
            let (changes, whole) =
                (Document::from_iter([(name.into(), value)]), self.settings.0.clone());
            self.writer.change(self.root.join(SETTINGS), Change::Merge { changes, whole });
        }
        Ok(())
    }

    /// What is wrong with each saved setting that reads as its default instead.
    pub fn setting_faults(&self) -> Vec<String> {
        self.settings.faults()
    }

    /// The new game that the settings describe.
    pub fn choices(&self) -> Choices {
        let rating = self.journal().play().rating();
        self.settings.choices(rating.and_then(|it| Level::between(strength_for(it))))
    }

    /// Brings the computer in a rematch to the player's new rating, if it is to follow that.
    pub fn match_again(&self, table: &mut Table) {
        if self.setting("opponent") == Some("matched".into()) {
            table.seats.level = self.choices().level;
        }
    }

    /// The same for a game that is hosted for another device.
    pub fn network_choices(&self) -> Choices {
        self.settings.network_choices()
    }

    /// Where this running copy keeps its game with another device.
    pub fn network_file(&self) -> PathBuf {
        self.slot.folder.join(NETWORK)
    }
}
