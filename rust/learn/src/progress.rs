//! What the player has finished, and the journal behind the ratings. Both only grow, so copies merge.

use std::collections::BTreeSet;
use std::time::SystemTime;

use xiangqi_coach::{Journal, JournalEntry, Solve};

use crate::Lesson;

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

    /// Whether the puzzle `id` went wrong, and has not been solved without a slip since.
    pub fn has_failed(&self, id: &str) -> bool {
        self.journal.solve(id) == Some(Solve::Failed)
    }

    /// The most stars, up to 3, that the lesson `id` has earned.
    pub fn stars(&self, id: &str) -> u8 {
        (1..=3).rfind(|&stars| self.is_done(&stars_id(id, stars))).unwrap_or(0)
    }

    pub(crate) fn award_stars(&mut self, id: &str, stars: u8) {
        self.mark_done(&stars_id(id, stars));
    }

    /// Has those of a repertoire's moves that are not among `kept` never come due again.
    pub fn trim_repertoire(&mut self, game: &str, side: &str, kept: &BTreeSet<String>) {
        for id in self.journal.repertoire(game, side) {
            if !kept.contains(&id) {
                self.note(&JournalEntry::Repertoire { id, game: String::new(), side: side.into() });
            }
        }
    }

    /// Whether the player has won against the computer at `level`.
    pub fn has_beaten(&self, level: usize) -> bool {
        self.is_done(&level_id(level))
    }

    /// Records such a win.
    pub fn mark_beaten(&mut self, level: usize) {
        self.mark_done(&level_id(level));
    }

    /// Has the lessons begin at `course`, for a player who knows what comes before it.
    pub fn place_at(&mut self, course: &str) {
        self.mark_done(&placement_id(course));
    }

    /// The first lesson that is not finished, from where the player was placed. Whoever has beaten
    /// the computer knows the rules.
    pub fn next_lesson(&self) -> Option<usize> {
        let lessons = Lesson::built_in();
        let has_won = self.done().any(|id| id.starts_with("level-"));
        let is_start = |lesson: &&Lesson| {
            self.is_done(&placement_id(&lesson.course)) || has_won && lesson.course == "basics"
        };
        let course = lessons.iter().rfind(is_start).map(|lesson| &lesson.course);
        let start = lessons.iter().position(|lesson| Some(&lesson.course) == course).unwrap_or(0);
        (start..lessons.len()).find(|&index| !self.is_done(&lessons[index].id))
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

    /// Has `today`, counted from 1970, keep the streak.
    pub fn note_practice(&mut self, today: i64) {
        if !self.journal.has_practised(today) {
            self.note(&JournalEntry::Practice { day: today });
        }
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

fn placement_id(course: &str) -> String {
    format!("placed-{course}")
}

fn stars_id(lesson: &str, stars: u8) -> String {
    format!("{lesson}/stars-{stars}")
}

fn level_id(level: usize) -> String {
    format!("level-{level}")
}
