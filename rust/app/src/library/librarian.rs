//! Does the library's work in the background.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use atomic_write_file::AtomicWriteFile;
use xiangqi_library::{
    CollectionSummary, Continuation, Database, Error, Filter, Found, GameId, Order, Problem,
    Report, Sorting, Source, strip_app_tags,
};
use xiangqi_records::{Record, Target, Warning};

use super::game_list::GameList;
use super::home::StudyHome;
use crate::settings::Bookmark;
use crate::storage::files;
use crate::storage::names::{DAMAGED, unused_name};
use crate::storage::saved_game::UnfinishedGame;
use crate::storage::writer::Queue;
use xiangqi_play::Job;

/// Starts jobs on the app's library. Each has a [`Database`] of its own, so a search does not wait
/// for an import.
#[derive(Clone)]
pub struct Librarian {
    folder: PathBuf,
    index_folder: PathBuf,
    /// The store's changes, which each job waits for.
    queue: Arc<Queue>,
    /// The last connection to close tidies the index up, or loses one that is kept in memory.
    idle: Arc<OnceLock<Option<Mutex<Database>>>>,
    /// Held by the search that is running.
    turn: Arc<Mutex<()>>,
}

/// Something to import, or else its name and why it could not be had.
pub type Fetched = Result<Source, (String, Problem)>;

/// A game that is open for editing.
#[derive(Debug)]
pub struct Opened {
    /// The game.
    pub record: Record,
    /// What was wrong in its file.
    pub warnings: Vec<Warning>,
    /// Where its edits go, for [`Store::save_study`](crate::Store::save_study).
    pub home: StudyHome,
}

/// A collection of compositions, open at its bookmark.
#[derive(Debug)]
pub struct Book {
    /// Empty if the collection has gone.
    pub games: GameList,
    /// The marked game, or the first if that has gone.
    pub index: usize,
    /// What was met in bringing the index up to date.
    pub report: Report,
}

impl Librarian {
    /// Touches nothing until the first job.
    pub(crate) fn new(folder: PathBuf, index_folder: PathBuf, queue: Arc<Queue>) -> Self {
        Self { folder, index_folder, queue, idle: Arc::default(), turn: Arc::default() }
    }

    /// Starts `work`, whose second argument hears the fraction done and says whether to go on.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Database, &dyn Fn(f32) -> bool) -> Result<T, Error> + Send + 'static,
    ) -> Job<Result<T, Error>> {
        let librarian = self.clone();
        Job::start(move |watch| {
            drop(librarian.queue.flush());
            work(librarian.database()?, &|progress| {
                watch.report(progress);
                !watch.is_stopped()
            })
        })
    }

    /// Like [`Database::refresh`]. A file without a game has no row to be deleted by, so it is moved
    /// out of the library.
    pub fn refresh(&self) -> Job<Result<Report, Error>> {
        let folder = self.folder.clone();
        self.start(move |mut database, go_on| refresh(&mut database, &folder, go_on))
    }

    /// Like [`Database::import`]. `fetch` gets the sources in the background, and its argument says
    /// whether to go on.
    pub fn import(
        &self,
        fetch: impl FnOnce(&dyn Fn() -> bool) -> Vec<Fetched> + Send + 'static,
    ) -> Job<Result<Report, Error>> {
        self.start(|mut database, go_on| {
            let (mut sources, mut problems) = (Vec::new(), Vec::new());
            for fetched in fetch(&|| go_on(0.0)) {
                match fetched {
                    Ok(source) => sources.push(source),
                    Err(problem) => problems.push(problem),
                }
            }
            let mut report = database.import(sources, go_on);
            report.problems.extend(problems);
            Ok(report)
        })
    }

    /// Searches, and fetches the first rows.
    pub fn find(
        &self,
        filter: Filter,
        sorting: impl Into<Sorting>,
    ) -> Job<Result<GameList, Error>> {
        let sorting = sorting.into();
        self.in_turn(move |mut database, _| {
            Ok(GameList::read(database.find(&filter, sorting)?, database, 0))
        })
    }

    /// Lists a bookmark's collection.
    pub fn find_book(&self, bookmark: Bookmark) -> Job<Result<Book, Error>> {
        let folder = self.folder.clone();
        self.start(move |mut database, go_on| {
            // The index may be new, as after an update.
            let report = refresh(&mut database, &folder, go_on)?;
            let mut filter = Filter::default();
            filter.collection = Some(bookmark.collection);
            let found = database.find(&filter, Order::Natural)?;
            let position = |game| found.ids().position(|listed| listed == game);
            // An earlier release may have marked the game by another id.
            let index = position(bookmark.game)
                .or_else(|| position(database.formerly(bookmark.game).ok()?))
                .unwrap_or(0);
            Ok(Book { games: GameList::read(found, database, index), index, report })
        })
    }

    /// Like [`Database::explore`].
    pub fn explore(&self, filter: Filter) -> Job<Result<Vec<Continuation>, Error>> {
        self.in_turn(move |mut database, _| database.explore(&filter))
    }

    /// Like [`Database::collections`].
    pub fn collections(&self) -> Job<Result<Vec<CollectionSummary>, Error>> {
        self.in_turn(|mut database, _| database.collections())
    }

    /// Each letter typed starts a search. Run at once they would crowd out the screen's thread, so
    /// they take turns, and one that is stopped while it waits never runs.
    fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Database, &dyn Fn(f32) -> bool) -> Result<T, Error> + Send + 'static,
    ) -> Job<Result<T, Error>> {
        let turn = Arc::clone(&self.turn);
        self.start(move |database, go_on| {
            let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
            if go_on(0.0) { work(database, go_on) } else { Err(Error::Cancelled) }
        })
    }

    /// Reads a game.
    pub fn open(&self, game: GameId) -> Job<Result<Opened, Error>> {
        self.start(move |mut database, _| open(&mut database, game))
    }

    /// Reads a game of a list, and its row with it.
    pub fn open_listed(&self, games: &GameList, index: usize) -> Job<Result<Opened, Error>> {
        let (game, rows) = (games.found().id(index), Arc::clone(&games.rows));
        self.start(move |mut database, _| {
            rows.read_around(index);
            open(&mut database, game.ok_or(Error::NoSuchGame)?)
        })
    }

    /// Reads a game that was played here and is not over.
    pub fn find_unfinished(&self, game: GameId) -> Job<Result<UnfinishedGame, Error>> {
        self.start(move |mut database, _| {
            let place = database.unfinished(game)?;
            let path = place.file.clone();
            UnfinishedGame::read(place)
                .map_err(|cause| Error::File { path, cause: std::io::Error::other(cause) })
        })
    }

    /// Writes the games to one file, which is replaced only once all are written. `target` must be
    /// one whose games can be joined. Without `has_marks`, [`Record::remove_marks`] is applied.
    pub fn export(
        &self,
        games: &GameList,
        path: PathBuf,
        target: Target,
        has_marks: bool,
    ) -> Job<Result<(), Error>> {
        let found = games.found();
        self.start(move |database, go_on| {
            let not_written = |cause| Error::File { path: path.clone(), cause };
            let mut file = BufWriter::new(AtomicWriteFile::open(&path).map_err(not_written)?);
            write_games(&database, &found, target, has_marks, go_on, |game| {
                file.write_all(game).map_err(not_written)
            })?;
            let file = file.into_inner().map_err(|error| error.into_error());
            file.and_then(AtomicWriteFile::commit).map_err(not_written)
        })
    }

    /// The same for a place that is no file. `deliver` gets all the bytes, in the background.
    pub fn export_through<T: Send + 'static>(
        &self,
        games: &GameList,
        target: Target,
        has_marks: bool,
        deliver: impl FnOnce(Vec<u8>) -> T + Send + 'static,
    ) -> Job<Result<T, Error>> {
        let found = games.found();
        self.start(move |database, go_on| {
            let mut bytes = Vec::new();
            write_games(&database, &found, target, has_marks, go_on, |game| {
                bytes.extend(game);
                Ok(())
            })?;
            Ok(deliver(bytes))
        })
    }

    /// Reads the first games of a list, at most `most`, and hands them to `work` in the background.
    pub fn with_records<T: Send + 'static>(
        &self,
        games: &GameList,
        most: usize,
        work: impl FnOnce(Vec<Record>) -> T + Send + 'static,
    ) -> Job<Result<T, Error>> {
        let found = games.found();
        self.start(move |database, _| {
            let records = database.read_all(&found).take(most).map(|entry| Ok(entry?.record));
            records.collect::<Result<_, _>>().map(work)
        })
    }

    fn database(&self) -> Result<Database, Error> {
        let open = || Database::open_with_index_in(&self.folder, self.index_folder.clone());
        match self.idle.get_or_init(|| open().ok().map(Mutex::new)) {
            Some(idle) => idle.lock().unwrap_or_else(PoisonError::into_inner).another(),
            None => open(),
        }
    }
}

fn write_games(
    database: &Database,
    found: &Found,
    target: Target,
    has_marks: bool,
    go_on: &dyn Fn(f32) -> bool,
    mut write: impl FnMut(&[u8]) -> Result<(), Error>,
) -> Result<(), Error> {
    for (done, entry) in database.read_all(found).enumerate() {
        if !go_on(done as f32 / found.len() as f32) {
            return Err(Error::Cancelled);
        }
        let mut record = entry?.record;
        strip_app_tags(&mut record);
        if !has_marks {
            record.remove_marks();
        }
        write(&record.write(target).bytes)?;
    }
    Ok(())
}

fn open(database: &mut Database, game: GameId) -> Result<Opened, Error> {
    let (mut entry, editor) = database.open_game(game)?;
    strip_app_tags(&mut entry.record);
    Ok(Opened { record: entry.record, warnings: entry.warnings, home: StudyHome::new(editor) })
}

fn refresh(
    database: &mut Database,
    library: &Path,
    go_on: &dyn Fn(f32) -> bool,
) -> Result<Report, Error> {
    let mut report = database.refresh(go_on)?;
    for file in &report.gameless {
        set_aside(file, library, &mut report.problems);
    }
    Ok(report)
}

fn set_aside(file: &Path, library: &Path, problems: &mut [(String, Problem)]) {
    // Someone who puts a folder here by hand keeps what else is in it.
    if file.parent() != Some(library) {
        return;
    }
    let aside = unused_name(&library.with_file_name(DAMAGED), file);
    let outcome = match files::rename(file, &aside) {
        Ok(()) => Problem::SetAside(aside),
        Err(error) => Problem::NotKept(error.to_string()),
    };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    for (shown, problem) in problems {
        if name == *shown || name.ends_with(&format!("~{shown}")) {
            *problem = outcome.clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Error, Filter, Librarian, Order};

    #[test]
    fn a_search_that_is_stopped_before_its_turn_never_runs() {
        let folder = tempfile::tempdir().unwrap();
        let librarian =
            Librarian::new(folder.path().into(), folder.path().join(".index"), Default::default());
        let running = librarian.turn.lock().unwrap();
        let [stale, latest] = [(); 2].map(|()| librarian.find(Filter::default(), Order::Natural));
        stale.stop();
        drop(running);
        assert!(matches!(stale.finish(), Some(Err(Error::Cancelled))));
        assert!(latest.finish().unwrap().unwrap().found().is_empty());
    }
}
