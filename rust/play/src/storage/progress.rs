//! What the player has finished, and the journal behind the ratings. Both only grow, so copies merge.

use std::collections::BTreeSet;

use serde_json::Value;
use xiangqi_coach::Journal;

use super::document::{self, Document};

#[derive(Default)]
pub(super) struct Progress {
    /// The puzzles solved and the lessons finished.
    pub(super) done: BTreeSet<String>,
    pub(super) journal: Journal,
}

type Lists = [BTreeSet<String>; 2];

impl Progress {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut progress = Self::default();
        progress.merge(lists(document::parse(bytes)?)?);
        Ok(progress)
    }

    pub(super) fn merge(&mut self, [done, journal]: Lists) {
        self.done.extend(done);
        self.journal.merge(journal);
    }

    pub(super) fn to_document(&self) -> Document {
        let done = ("done".into(), self.done.iter().cloned().collect());
        Document::from_iter([done, ("journal".into(), self.journal.lines().collect())])
    }
}

pub(super) fn lists(mut document: Document) -> Result<Lists, String> {
    let mut list = |name| {
        let items = document.remove(name).unwrap_or_else(|| Value::Array(Vec::new()));
        serde_json::from_value(items).map_err(|error| format!("{name}: {error}"))
    };
    Ok([list("done")?, list("journal")?])
}
