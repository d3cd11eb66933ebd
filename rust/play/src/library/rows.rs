//! The library as one list of numbered rows, which is all that a simple front end needs.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use xiangqi_library::{
    Database, Error, Filter, Found, GameSet, Order, Problem, Report, Source, Summary, Undo,
};
use xiangqi_records::{Entry, GameError};

use super::game_list::GameList;
use super::librarian::{Fetched, Librarian, Opened};
use crate::job::Job;

const PAGE_ROWS: usize = 64;

/// What the library shows of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// Red's name, or nothing.
    pub red: String,
    /// Black's name, or nothing.
    pub black: String,
    /// The title and the event, or nothing.
    pub event: String,
    /// The date as the record gives it.
    pub date: String,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: String,
    /// The number of moves in the main line.
    pub plies: usize,
    /// Whether it was saved from the analysis board.
    pub is_study: bool,
    /// The id of the puzzle that the game would make.
    pub puzzle_id: String,
}

impl Listing {
    fn of(game: Summary) -> Self {
        let puzzle_id = GameList::puzzle_id(&game);
        let Summary { red, black, event, date, result, plies, is_study, .. } = game;
        Self { red, black, event, date, result, plies, is_study, puzzle_id }
    }
}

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

type Reading = Job<Result<Report, Error>>;

/// The games in a folder, newest file first, narrowed by a search. [`Librarian`] offers more.
#[derive(Default)]
pub struct Library {
    librarian: Librarian,
    /// There from the first listing or import on.
    database: Option<Mutex<Database>>,
    filter: Filter,
    found: Found,
    pages: Vec<OnceLock<Vec<Option<Listing>>>>,
    last_deletion: Option<Undo>,
    scan: Option<Reading>,
    imports: Vec<Reading>,
    opening: Option<(usize, Job<Result<Opened, Error>>)>,
}

impl Library {
    /// An empty list; [`Self::refresh`] fills it.
    pub fn new(folder: PathBuf) -> Self {
        Self::kept_by(Librarian::new(folder))
    }

    /// The same for the folder that `librarian` works in.
    pub fn kept_by(librarian: Librarian) -> Self {
        Self { librarian, ..Self::default() }
    }

    /// Starts reading the files that are new since the last time.
    pub fn refresh(&mut self) {
        self.scan.get_or_insert_with(|| self.librarian.refresh());
    }

    /// Starts copying records into the library.
    pub fn import(&mut self, sources: Vec<Source>) {
        self.imports.push(self.librarian.import(sources));
    }

    /// Like [`Librarian::import_fetched`].
    pub fn import_fetched(
        &mut self,
        fetch: impl FnOnce(&dyn Fn() -> bool) -> Vec<Fetched> + Send + 'static,
    ) {
        self.imports.push(self.librarian.import_fetched(fetch));
    }

    /// Starts reading the game in `row`.
    pub fn open(&mut self, row: usize) {
        let Some(game) = self.found.id(row) else { return };
        let number = self.ask(|it| it.summary(&self.found, row)).map_or(1, |it| it.number);
        self.opening = Some((number, self.librarian.open(game)));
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
        if let Some((number, job)) = self.opening.take_if(|it| it.1.is_finished()) {
            let entry = job.finish()?.map(|it| it.entry).map_err(|_| GameError::absent(number));
            return Some(Finished::Opening(Box::new(entry)));
        }
        if let Some(job) = self.scan.take_if(|job| job.is_finished()) {
            let mut report = job.finish()?;
            if let Ok(Report { problems, gameless, .. }) = &mut report {
                // A file that has other games told of its bad ones when it was imported.
                let is_gameless =
                    |name: &str| gameless.iter().any(|it| it.to_string_lossy().ends_with(name));
                problems.retain(|it| !matches!(it.1, Problem::BadGame(_)) || is_gameless(&it.0));
            }
            return Some(Finished::Listing(self.take_in(report)));
        }
        let done = self.imports.iter().position(Job::is_finished)?;
        let report = self.imports.remove(done).finish()?;
        self.filter = Filter::default();
        self.filter.among = Some(report.as_ref().map(|it| it.games.clone()).unwrap_or_default());
        Some(Finished::Import(self.take_in(report)))
    }

    fn take_in(&mut self, report: Result<Report, Error>) -> Vec<(String, Problem)> {
        self.database =
            self.database.take().or_else(|| self.librarian.database().ok().map(Mutex::new));
        self.list();
        match report {
            Ok(Report { problems, passed_over, .. }) => {
                let others = passed_over.into_iter().map(|it| (it.0, Problem::NotRecords(it.1)));
                problems.into_iter().chain(others).collect()
            }
            Err(error) => vec![("library".into(), Problem::Unreadable(error.to_string()))],
        }
    }

    /// Keeps the games that have every word of `text` in a player, the event or the date, and that
    /// ended in `result` unless that is empty.
    pub fn search(&mut self, text: &str, result: &str) {
        (self.filter.text, self.filter.result) = (text.to_owned(), result.to_owned());
        self.list();
    }

    /// Whether the list shows only the last import.
    pub fn shows_import(&self) -> bool {
        self.filter.among.is_some()
    }

    /// Lists every file again after an import.
    pub fn show_all(&mut self) {
        self.filter.among = None;
        self.list();
    }

    fn list(&mut self) {
        self.found = self.ask(|it| it.find(&self.filter, Order::Natural)).unwrap_or_default();
        self.pages = vec![OnceLock::new(); self.found.len().div_ceil(PAGE_ROWS)];
    }

    /// The number of rows.
    pub fn row_count(&self) -> usize {
        self.found.len()
    }

    /// The game in `row`.
    pub fn row(&self, row: usize) -> Option<&Listing> {
        let first = row - row % PAGE_ROWS;
        let page = self.pages.get(row / PAGE_ROWS)?.get_or_init(|| {
            let games = self.ask(|it| it.summaries(&self.found, first..first + PAGE_ROWS));
            games.into_iter().flatten().map(|game| game.map(Listing::of)).collect()
        });
        page.get(row - first)?.as_ref()
    }

    /// The number of games left in the file that `row` lies in.
    pub fn file_size(&self, row: usize) -> usize {
        let found = self.ask(|database| {
            let mut filter = Filter::default();
            filter.among = Some(database.file_mates(&self.found, row)?);
            database.find(&filter, Order::Natural)
        });
        found.map_or(0, |it| it.len())
    }

    /// Deletes the game in `row` or, with `whole_file`, all that came with it.
    pub fn delete(&mut self, row: usize, whole_file: bool) -> io::Result<()> {
        self.last_deletion = Some(self.ask(|database| {
            let game = database.summary(&self.found, row)?;
            if !whole_file {
                return database.delete(&GameSet::from_iter([game.id]), None);
            }
            let games = database.file_mates(&self.found, row)?;
            database.delete(&games, Some(game.collection))
        })?);
        self.list();
        Ok(())
    }

    /// Brings back what was last deleted.
    pub fn undo_deletion(&mut self) -> io::Result<()> {
        let undo = self.last_deletion.take().ok_or(io::ErrorKind::NotFound)?;
        self.ask(|database| database.undo(&undo))?;
        self.list();
        Ok(())
    }

    fn ask<T>(&self, ask: impl FnOnce(&mut Database) -> Result<T, Error>) -> io::Result<T> {
        let database = self.database.as_ref().ok_or(io::ErrorKind::NotFound)?;
        ask(&mut database.lock().unwrap_or_else(PoisonError::into_inner)).map_err(|error| {
            match error {
                Error::File { cause, .. } => cause,
                Error::NoSuchGame => io::ErrorKind::NotFound.into(),
                other => io::Error::other(other),
            }
        })
    }
}
