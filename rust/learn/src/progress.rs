//! What the player has finished, and the journal behind the ratings. Both only grow, so copies merge.

use std::collections::BTreeSet;
use std::time::SystemTime;

use xiangqi_coach::{Journal, JournalEntry};

/// How far the player has come through a list of lessons, endings or puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many are finished.
    pub done: usize,
    /// How many there are.
    pub total: usize,
    /// The place in the list of the first that is not finished.
    pub next: Option<usize>,
}

/// One player's progress, in memory.
#[derive(Default)]
pub struct Progress {
    done: BTreeSet<String>,
    journal: Journal,
    is_unsaved: bool,
}

impl Progress {
    /// The time as the [`Journal`] counts it.
    pub fn now() -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    /// Whether the puzzle or lesson `id` has been finished.
    pub fn is_done(&self, id: &str) -> bool {
        self.done.contains(id)
    }

    /// Whether the player has won against the computer at `level`.
    pub fn has_beaten(&self, level: usize) -> bool {
        self.is_done(&level_id(level))
    }

    /// Records such a win.
    pub fn mark_beaten(&mut self, level: usize) {
        self.mark_done(&level_id(level));
    }

    /// Counts what is finished among `ids`.
    pub fn tally<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> Tally {
        let mut tally = Tally::default();
        for id in ids {
            if self.is_done(id) {
                tally.done += 1;
            } else if tally.next.is_none() {
                tally.next = Some(tally.total);
            }
            tally.total += 1;
        }
        tally
    }

    /// The ids of all that has been finished.
    pub fn done(&self) -> impl Iterator<Item = &str> {
        self.done.iter().map(String::as_str)
    }

    /// Records a finished puzzle or lesson.
    pub fn mark_done(&mut self, id: &str) {
        self.is_unsaved |= self.done.insert(id.to_owned());
    }

    /// The player's ratings, and what is due again.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Adds to the journal.
    pub fn note(&mut self, deed: &JournalEntry) {
        self.journal.note(Self::now(), deed);
        self.is_unsaved = true;
    }

    /// Takes in the finished ids and the journal's lines of a saved copy.
    pub fn merge(&mut self, done: BTreeSet<String>, journal: BTreeSet<String>) {
        self.done.extend(done);
        self.journal.merge(journal);
    }

    /// Whether anything has been recorded since the last call.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }
}

fn level_id(level: usize) -> String {
    format!("level-{level}")
}
