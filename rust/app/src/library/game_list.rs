//! The answer to a search, as a screen shows it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use xiangqi_library::{Database, Found, Summary};

use xiangqi_play::Job;

const PAGE_ROWS: usize = 32;
const PAGES_KEPT: usize = 12;

/// The rows that have been read, a page at a time, shared with the jobs that read them.
#[derive(Debug)]
pub(super) struct Rows {
    found: Arc<Found>,
    database: Arc<Mutex<Database>>,
    /// Each page's number and its rows, the latest first.
    pages: Mutex<VecDeque<(usize, Vec<Option<Summary>>)>>,
}

impl Rows {
    /// Reads the page of `index` and those beside it, so that scrolling meets no gap.
    pub(super) fn read_around(&self, index: usize) {
        for page in self.missing_around(index) {
            let indices = page * PAGE_ROWS..(page + 1) * PAGE_ROWS;
            // Rows that cannot be read are left blank, like those of games that have gone.
            let rows = lock(&self.database).summaries(&self.found, indices).unwrap_or_default();
            let mut pages = lock(&self.pages);
            pages.truncate(PAGES_KEPT - 1);
            pages.push_front((page, rows));
        }
    }

    fn missing_around(&self, index: usize) -> Vec<usize> {
        let page = index / PAGE_ROWS;
        let mut wanted = vec![page, page + 1];
        wanted.extend(page.checked_sub(1));
        wanted.retain(|&page| page < self.found.len().div_ceil(PAGE_ROWS) && !self.has(page));
        wanted
    }

    fn has(&self, page: usize) -> bool {
        lock(&self.pages).iter().any(|(number, _)| *number == page)
    }
}

/// Games in a fixed order, some of them selected. Whatever becomes of the library, an index names the
/// same game for as long as the list lives. Only the rows that are looked at are read.
#[derive(Debug)]
pub struct GameList {
    pub(super) rows: Arc<Rows>,
    reading: Option<Job<()>>,
    /// Empty until a game is selected.
    is_selected: Vec<bool>,
    selected: usize,
}

impl GameList {
    /// Reads the rows around `first_shown`, so it is for a job.
    pub(super) fn read(found: Found, database: Database, first_shown: usize) -> Self {
        let list = Self::sharing(Arc::new(found), Arc::new(Mutex::new(database)));
        list.rows.read_around(first_shown);
        list
    }

    fn sharing(found: Arc<Found>, database: Arc<Mutex<Database>>) -> Self {
        let rows = Arc::new(Rows { found, database, pages: Mutex::default() });
        Self { rows, reading: None, is_selected: Vec::new(), selected: 0 }
    }

    /// The games, to be handed to a job.
    pub fn found(&self) -> Arc<Found> {
        Arc::clone(&self.rows.found)
    }

    /// What to show of the game at `index`. There is nothing if its file has changed since the
    /// search, or while it [`Self::is_pending`].
    pub fn summary(&mut self, index: usize) -> Option<Summary> {
        let is_idle = self.reading.as_ref().is_none_or(Job::is_finished);
        if is_idle && !self.rows.missing_around(index).is_empty() {
            let rows = Arc::clone(&self.rows);
            self.reading = Some(Job::start(move |_| rows.read_around(index)));
        }
        let pages = lock(&self.rows.pages);
        let (_, rows) = pages.iter().find(|(number, _)| *number == index / PAGE_ROWS)?;
        rows.get(index % PAGE_ROWS)?.clone()
    }

    /// Whether the row has yet to be read. Asking for its [`Self::summary`] has that done.
    pub fn is_pending(&self, index: usize) -> bool {
        index < self.rows.found.len() && !self.rows.has(index / PAGE_ROWS)
    }

    /// Selects the games at `indices`, or lets them go.
    pub fn select(&mut self, indices: RangeInclusive<usize>, is_selected: bool) {
        self.is_selected.resize(self.rows.found.len(), false);
        let end = indices.end().saturating_add(1).min(self.rows.found.len());
        for flag in self.is_selected.get_mut(*indices.start()..end).unwrap_or_default() {
            self.selected = self.selected + usize::from(is_selected) - usize::from(*flag);
            *flag = is_selected;
        }
    }

    /// Whether the game at `index` is selected.
    pub fn is_selected(&self, index: usize) -> bool {
        self.is_selected.get(index) == Some(&true)
    }

    /// The number of selected games.
    pub fn selected_count(&self) -> usize {
        self.selected
    }

    /// The selected games, as a list of their own.
    pub fn selection(&self) -> Self {
        if self.selected == self.rows.found.len() {
            return Self::sharing(self.found(), Arc::clone(&self.rows.database));
        }
        self.part((0..self.is_selected.len()).filter(|&index| self.is_selected[index]))
    }

    /// The games at `indices`, as a list of their own.
    pub fn part(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self::sharing(Arc::new(self.rows.found.part(indices)), Arc::clone(&self.rows.database))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
