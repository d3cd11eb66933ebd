//! The store's part in the player's progress.

use xiangqi_learn::Progress;

use super::Store;
use crate::storage::backlog::Change;
use crate::storage::document::{self, Document};
use crate::storage::names::PROGRESS;
use crate::storage::progress_file::{self, lists};

impl Store {
    /// What the player has finished, and the ratings.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Lends the progress out, and saves what is recorded in it beside what other running copies have.
    pub fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        if let Some(on_disk) = self.writer.queue().take_merged_progress() {
            self.take_in(&on_disk);
        }
        let result = change(&mut self.progress);
        if self.progress.take_unsaved() {
            self.write_progress();
        }
        result
    }

    /// All progress, as a file for [`Self::import_progress`] on another device.
    pub fn export_progress(&self) -> Vec<u8> {
        document::to_bytes(progress_file::to_document(&self.progress))
    }

    /// Adds another device's progress to this one's, or says what is wrong with the file.
    pub fn import_progress(&mut self, bytes: &[u8]) -> Result<(), String> {
        let document = progress_file::parse(bytes)?;
        if !document.contains_key("done") {
            return Err("it holds no progress".into());
        }
        self.take_in(&document);
        self.write_progress();
        Ok(())
    }

    /// Reads the file, and has a damaged one mended.
    pub(super) fn read_progress(&mut self) {
        let path = self.root.join(PROGRESS);
        if !path.exists() {
            return;
        }
        let bytes = std::fs::read(path).unwrap_or_default();
        if let Ok(document) = progress_file::parse(&bytes) {
            self.take_in(&document);
        } else {
            self.take_in(&progress_file::salvage(&bytes));
            self.write_progress();
        }
    }

    pub(super) fn take_in(&mut self, document: &Document) {
        let [done, journal] = lists(document).unwrap_or_default();
        self.progress.merge(done, journal);
    }

    pub(super) fn write_progress(&self) {
        let changes = progress_file::to_document(&self.progress);
        self.writer
            .change(self.root.join(PROGRESS), Change::Merge { changes, whole: Document::new() });
    }
}
