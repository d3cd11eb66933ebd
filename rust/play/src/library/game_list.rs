//! The answer to a search, as a screen shows it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use xiangqi_library::{Database, Found, GameId, Summary};

use crate::learn::puzzle::composition_id;

const PAGE_ROWS: usize = 16;
const PAGES_KEPT: usize = 16;

/// Games in a fixed order, some of them selected. Whatever becomes of the library, an index names the
/// same game for as long as the list lives. Only the rows that are looked at are fetched.
#[derive(Debug)]
pub struct GameList {
    found: Arc<Found>,
    database: Arc<Mutex<Database>>,
    /// The latest first.
    pages: VecDeque<(usize, Vec<Option<Summary>>)>,
    /// Empty until a game is selected.
    is_selected: Vec<bool>,
    selected: usize,
}

impl GameList {
    pub(super) fn new(found: Found, database: Database) -> Self {
        Self::sharing(Arc::new(found), Arc::new(Mutex::new(database)))
    }

    fn sharing(found: Arc<Found>, database: Arc<Mutex<Database>>) -> Self {
        Self { found, database, pages: VecDeque::new(), is_selected: Vec::new(), selected: 0 }
    }

    /// The games, to be handed to a job.
    pub fn found(&self) -> Arc<Found> {
        Arc::clone(&self.found)
    }

    /// Where the game is in the list. The id may be one that an earlier release gave it.
    pub fn index_of(&self, game: GameId) -> Option<usize> {
        let position = |game| self.found.ids().position(|listed| listed == game);
        position(game).or_else(|| position(self.database().formerly(game).ok()?))
    }

    /// What to show of the game at `index`, unless its file has changed since the search.
    pub fn summary(&mut self, index: usize) -> Option<&Summary> {
        let first = index - index % PAGE_ROWS;
        if !self.pages.iter().any(|page| page.0 == first) {
            let rows =
                self.database().summaries(&self.found, first..first.saturating_add(PAGE_ROWS));
            self.pages.truncate(PAGES_KEPT - 1);
            self.pages.push_front((first, rows.ok()?));
        }
        self.pages.iter().find(|page| page.0 == first)?.1.get(index - first)?.as_ref()
    }

    /// The id of the puzzle that the game would make.
    pub fn puzzle_id(game: &Summary) -> String {
        composition_id(&game.start)
    }

    /// Selects the games at `indices`, or lets them go.
    pub fn select(&mut self, indices: RangeInclusive<usize>, is_selected: bool) {
        self.is_selected.resize(self.found.len(), false);
        let end = indices.end().saturating_add(1).min(self.found.len());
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
        if self.selected == self.found.len() {
            return Self::sharing(self.found(), Arc::clone(&self.database));
        }
        self.part((0..self.is_selected.len()).filter(|&index| self.is_selected[index]))
    }

    /// The games at `indices`, as a list of their own.
    pub fn part(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self::sharing(Arc::new(self.found.part(indices)), Arc::clone(&self.database))
    }

    fn database(&self) -> MutexGuard<'_, Database> {
        self.database.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
