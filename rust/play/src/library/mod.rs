//! Played and imported games: a folder of files, listed in the background.

mod loading;
mod shelf;
mod trash;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use loading::Loaded;
pub use loading::Source;
pub use shelf::{Listing, Problem};
use shelf::{Problems, Shelf};
use trash::Marker;
use xiangqi_records::{Entry, GameError};

use crate::game::saved_game;
use crate::job::Job;

/// Background work that has come to an end.
#[derive(Debug)]
pub enum Finished {
    /// The folder has been read.
    Listing(Vec<(String, Problem)>),
    /// An import is done, and the list shows only what it brought.
    Import(Vec<(String, Problem)>),
    /// The game asked for has been read.
    Opening(Box<Result<Entry, GameError>>),
}

/// The games in a folder, newest file first, narrowed by a search.
#[derive(Default)]
pub struct Library {
    folder: PathBuf,
    shelves: Vec<Shelf>,
    /// The shelf and the game of each row.
    rows: Vec<(usize, usize)>,
    words: Vec<String>,
    result: String,
    only: Option<HashSet<PathBuf>>,
    last_deletion: Option<(PathBuf, Marker)>,
    scan: Option<Job<Loaded>>,
    imports: Vec<Job<Loaded>>,
    opening: Option<Job<Result<Entry, GameError>>>,
}

impl Library {
    /// An empty list; [`Self::refresh`] fills it.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    /// Starts reading the files that are new since the last time.
    pub fn refresh(&mut self) {
        let known = self.shelves.iter().map(|shelf| (shelf.path.clone(), shelf.modified)).collect();
        let folder = self.folder.clone();
        self.scan
            .get_or_insert_with(|| Job::start(move |watch| loading::scan(&folder, &known, watch)));
    }

    /// Starts copying records into the library.
    pub fn import(&mut self, sources: Vec<Source>) {
        let folder = self.folder.clone();
        self.imports.push(Job::start(move |watch| loading::import(&folder, sources, watch)));
    }

    /// Starts reading the game in `row`.
    pub fn open(&mut self, row: usize) {
        let Some(&(shelf, game)) = self.rows.get(row) else { return };
        let shelf = &self.shelves[shelf];
        let (collection, bookmark) = (Arc::clone(&shelf.collection), shelf.games[game].bookmark);
        self.opening = Some(Job::start(move |_| {
            let mut entry = collection.game(bookmark)?;
            saved_game::strip_state(&mut entry.record);
            Ok(entry)
        }));
    }

    /// Gives up listing and importing. Files already read stay; the one being read is left out.
    pub fn cancel(&self) {
        self.scan.iter().chain(&self.imports).for_each(Job::stop);
    }

    /// From 0 to 1 while files are being read.
    pub fn progress(&self) -> Option<f32> {
        self.imports.iter().chain(&self.scan).next().map(Job::progress)
    }

    /// Whether [`Self::poll`] has anything to wait for.
    pub fn is_busy(&self) -> bool {
        self.progress().is_some() || self.opening.is_some()
    }

    /// Takes in one piece of finished work.
    pub fn poll(&mut self) -> Option<Finished> {
        if let Some(job) = self.opening.take_if(|job| job.is_finished()) {
            return Some(Finished::Opening(Box::new(job.finish()?)));
        }
        if let Some(job) = self.scan.take_if(|job| job.is_finished()) {
            return Some(Finished::Listing(self.shelve(job.finish()?)));
        }
        let done = self.imports.iter().position(Job::is_finished)?;
        let loaded = self.imports.remove(done).finish()?;
        self.only = Some(loaded.shelves.iter().map(|shelf| shelf.path.clone()).collect());
        (self.words, self.result) = Default::default();
        Some(Finished::Import(self.shelve(loaded)))
    }

    fn shelve(&mut self, loaded: Loaded) -> Problems {
        let mut seen = HashSet::new();
        self.shelves.splice(..0, loaded.shelves);
        self.shelves.retain(|shelf| seen.insert(shelf.path.clone()));
        self.shelves.sort_by_key(|shelf| Reverse(shelf.modified));
        self.list();
        loaded.problems
    }

    /// Keeps the games that have every word of `text` in a player, the event or the date, and that
    /// ended in `result` unless that is empty.
    pub fn search(&mut self, text: &str, result: &str) {
        self.words = text.split_whitespace().map(str::to_lowercase).collect();
        self.result = result.to_owned();
        self.list();
    }

    /// Whether the list shows only the last import.
    pub fn shows_import(&self) -> bool {
        self.only.is_some()
    }

    /// Lists every file again after an import.
    pub fn show_all(&mut self) {
        self.only = None;
        self.list();
    }

    fn list(&mut self) {
        let matches = |game: &Listing| {
            !game.is_deleted
                && (self.result.is_empty() || game.result == self.result)
                && self.words.iter().all(|word| game.haystack.contains(word))
        };
        self.rows.clear();
        for (place, shelf) in self.shelves.iter().enumerate() {
            if self.only.as_ref().is_none_or(|only| only.contains(&shelf.path)) {
                let found = shelf.games.iter().enumerate().filter(|(_, game)| matches(game));
                self.rows.extend(found.map(|(index, _)| (place, index)));
            }
        }
    }

    /// The number of rows.
    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The game in `row`.
    pub fn row(&self, row: usize) -> Option<&Listing> {
        self.rows.get(row).map(|&(shelf, game)| &self.shelves[shelf].games[game])
    }

    /// The number of games left in the file that `row` lies in.
    pub fn file_size(&self, row: usize) -> usize {
        let games = self.rows.get(row).map_or(&[][..], |&(shelf, _)| &self.shelves[shelf].games);
        games.iter().filter(|game| !game.is_deleted).count()
    }

    /// Deletes the game in `row` or, with `whole_file`, all that came with it.
    pub fn delete(&mut self, row: usize, whole_file: bool) -> io::Result<()> {
        let &(shelf, game) = self.rows.get(row).ok_or(io::ErrorKind::NotFound)?;
        let shelf = &mut self.shelves[shelf];
        let marker = if whole_file {
            Marker::WholeFile
        } else {
            Marker::Game(shelf.games[game].bookmark.number())
        };
        trash::mark(&shelf.path, marker)?;
        trash::apply(shelf);
        self.last_deletion = Some((shelf.path.clone(), marker));
        self.list();
        Ok(())
    }

    /// Brings back what was last deleted.
    pub fn undo_deletion(&mut self) -> io::Result<()> {
        let (path, marker) = self.last_deletion.take().ok_or(io::ErrorKind::NotFound)?;
        trash::unmark(&path, marker)?;
        self.shelves.iter_mut().filter(|shelf| shelf.path == path).for_each(trash::apply);
        self.list();
        Ok(())
    }
}
