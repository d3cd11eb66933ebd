//! What the player has finished, and the journal behind the ratings. Both only grow, so copies merge.

use std::collections::BTreeSet;
use std::time::SystemTime;

use serde_json::Value;
use xiangqi_coach::{Deed, Journal};

use super::backlog::Change;
use super::document::{self, Document};
use super::names::PROGRESS;
use super::store::Store;

#[derive(Default)]
pub(super) struct Progress {
    /// The puzzles solved and the lessons finished.
    done: BTreeSet<String>,
    journal: Journal,
}

type Lists = [BTreeSet<String>; 2];

impl Progress {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut progress = Self::default();
        progress.merge(lists(document::parse(bytes)?)?);
        Ok(progress)
    }

    fn merge(&mut self, [done, journal]: Lists) {
        self.done.extend(done);
        self.journal.merge(journal);
    }

    fn to_document(&self) -> Document {
        let done = ("done".into(), self.done.iter().cloned().collect());
        Document::from_iter([done, ("journal".into(), self.journal.lines().collect())])
    }
}

fn lists(mut document: Document) -> Result<Lists, String> {
    let mut list = |name| {
        let items = document.remove(name).unwrap_or_else(|| Value::Array(Vec::new()));
        serde_json::from_value(items).map_err(|error| format!("{name}: {error}"))
    };
    Ok([list("done")?, list("journal")?])
}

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
        let document = document::parse(bytes)?;
        if !document.contains_key("done") {
            return Err("it holds no progress".into());
        }
        let theirs = lists(document)?;
        self.change_progress(|it| it.merge(theirs));
        Ok(())
    }

    fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let path = self.root.join(PROGRESS);
        let others = self.writer.read(&path, |bytes| lists(document::parse(bytes)?));
        self.progress.merge(others.unwrap_or_default());
        change(&mut self.progress);
        let changes = self.progress.to_document();
        self.writer.change(path, Change::Merge { changes, whole: Document::new() });
    }
}
