//! The store's part in the player's progress.

use std::time::SystemTime;

use xiangqi_coach::{Deed, Journal};

use super::backlog::Change;
use super::document::{self, Document};
use super::names::PROGRESS;
use super::progress::{self, Progress, lists};
use super::store::Store;

impl Store {
    /// The time as the [`Journal`] counts it.
    pub fn now() -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    /// Whether the puzzle or lesson `id` has been finished.
    pub fn is_done(&self, id: &str) -> bool {
        self.progress.done.contains(id)
    }

    /// Records a finished puzzle or lesson, beside those that another running copy has recorded.
    pub fn mark_done(&mut self, id: &str) {
        self.change_progress(|it| _ = it.done.insert(id.to_owned()));
    }

    /// The player's ratings, and what is due again.
    pub fn journal(&self) -> &Journal {
        &self.progress.journal
    }

    /// Adds to the journal, beside what another running copy has added.
    pub fn note(&mut self, deed: &Deed) {
        self.change_progress(|it| it.journal.note(Self::now(), deed));
    }

    /// All progress, as a file for [`Self::import_progress`] on another device.
    pub fn export_progress(&self) -> Vec<u8> {
        document::to_bytes(self.progress.to_document())
    }

    /// Adds another device's progress to this one's, or says what is wrong with the file.
    pub fn import_progress(&mut self, bytes: &[u8]) -> Result<(), String> {
        let document = match progress::parse(bytes) {
            Ok(document) if document.contains_key("done") => document,
            Ok(_) => return Err("it holds no progress".into()),
            Err(cause) => return Err(cause),
        };
        let theirs = lists(&document)?;
        self.change_progress(|it| it.merge(theirs));
        Ok(())
    }

    /// Takes in what other running copies have written, and has a damaged file mended.
    pub(super) fn read_progress(&mut self) {
        let Some(bytes) = self.writer.flush().read(&self.root.join(PROGRESS)) else { return };
        let bytes = bytes.unwrap_or_default();
        let parsed = progress::parse(&bytes);
        let is_damaged = parsed.is_err();
        let document = parsed.unwrap_or_else(|_| progress::salvage(&bytes));
        self.progress.merge(lists(&document).unwrap_or_default());
        if is_damaged {
            self.write_progress();
            self.flush();
        }
    }

    fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.read_progress();
        change(&mut self.progress);
        self.write_progress();
    }

    fn write_progress(&self) {
        let changes = self.progress.to_document();
        self.writer
            .change(self.root.join(PROGRESS), Change::Merge { changes, whole: Document::new() });
    }
}
