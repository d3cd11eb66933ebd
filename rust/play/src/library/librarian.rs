//! Does the library's work in the background.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use atomic_write_file::AtomicWriteFile;
use xiangqi_library::{
    CollectionSummary, Continuation, Database, Error, Filter, GameId, Order, Problem, Report,
    Source, strip_app_tags,
};
use xiangqi_records::{Entry, Target};

use super::game_list::GameList;
use crate::job::Job;
use crate::storage::files;
use crate::storage::names::{DAMAGED, unused_name};
use crate::storage::studies::StudyHome;

/// Starts jobs on the app's library. Each has a [`Database`] of its own, so a search does not wait
/// for an import.
#[derive(Clone, Debug, Default)]
pub struct Librarian {
    folder: PathBuf,
    index_folder: PathBuf,
    /// The last connection to close tidies the index up, or loses one that is kept in memory.
    idle: Arc<OnceLock<Option<Mutex<Database>>>>,
    /// Held by the search that is running.
    turn: Arc<Mutex<()>>,
}

/// Something to import, or else its name and why it could not be had.
pub type Fetched = Result<Source, (String, Problem)>;

/// A game from the library.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game.
    pub entry: Entry,
    /// Where its edits go, for [`Store::save_study`](crate::Store::save_study).
    pub home: StudyHome,
}

impl Librarian {
    /// Touches nothing until the first job.
    pub fn new(folder: PathBuf) -> Self {
        let index_folder = Database::usual_index_folder(&folder);
        Self::with_index_in(folder, index_folder)
    }

    /// Like [`Database::open_with_index_in`].
    pub fn with_index_in(folder: PathBuf, index_folder: PathBuf) -> Self {
        Self { folder, index_folder, ..Self::default() }
    }

    /// Starts `work`, whose second argument hears the fraction done and says whether to go on.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(Database, &dyn Fn(f32) -> bool) -> Result<T, Error> + Send + 'static,
    ) -> Job<Result<T, Error>> {
        let librarian = self.clone();
        Job::start(move |watch| {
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
        self.start(move |mut database, go_on| {
            let mut report = database.refresh(go_on)?;
            report.gameless.iter().for_each(|file| set_aside(file, &folder, &mut report.problems));
            Ok(report)
        })
    }

    /// Like [`Database::import`].
    pub fn import(&self, sources: Vec<Source>) -> Job<Result<Report, Error>> {
        self.start(|mut database, go_on| Ok(database.import(sources, go_on)))
    }

    /// The same for sources that take time to come by. `fetch` runs in the background, and its
    /// argument says whether to go on.
    pub fn import_fetched(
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
    pub fn find(&self, filter: Filter, order: Order) -> Job<Result<GameList, Error>> {
        self.in_turn(move |mut database, _| {
            let mut list = GameList::new(database.find(&filter, order)?, database);
            list.summary(0);
            Ok(list)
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
        self.start(move |mut database, _| {
            let (mut entry, editor) = database.open_game(game)?;
            strip_app_tags(&mut entry.record);
            Ok(Opened { entry, home: StudyHome::new(editor) })
        })
    }

    /// Writes the games to one file, which is replaced only once all are written. `target` must be
    /// one whose games can be joined.
    pub fn export(
        &self,
        games: &GameList,
        path: PathBuf,
        target: Target,
    ) -> Job<Result<(), Error>> {
        let found = games.found();
        self.start(move |database, go_on| {
            let not_written = |cause| Error::File { path: path.clone(), cause };
            let mut file = BufWriter::new(AtomicWriteFile::open(&path).map_err(not_written)?);
            for (done, entry) in database.read_all(&found).enumerate() {
                go_on(done as f32 / found.len() as f32).then_some(()).ok_or(Error::Cancelled)?;
                let mut record = entry?.record;
                strip_app_tags(&mut record);
                file.write_all(&record.write(target).bytes).map_err(not_written)?;
            }
            let file = file.into_inner().map_err(|error| error.into_error());
            file.and_then(AtomicWriteFile::commit).map_err(not_written)
        })
    }

    pub(super) fn database(&self) -> Result<Database, Error> {
        let open = || Database::open_with_index_in(&self.folder, self.index_folder.clone());
        match self.idle.get_or_init(|| open().ok().map(Mutex::new)) {
            Some(idle) => idle.lock().unwrap_or_else(PoisonError::into_inner).another(),
            None => open(),
        }
    }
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
    let is_its =
        |it: &&mut (String, Problem)| name == it.0 || name.ends_with(&format!("~{}", it.0));
    problems.iter_mut().filter(is_its).for_each(|it| it.1 = outcome.clone());
}

#[cfg(test)]
mod tests {
    use super::{Error, Filter, Librarian, Order};

    #[test]
    fn a_search_that_is_stopped_before_its_turn_never_runs() {
        let folder = tempfile::tempdir().unwrap();
        let librarian = Librarian::new(folder.path().to_owned());
        let running = librarian.turn.lock().unwrap();
        let [stale, latest] = [(); 2].map(|()| librarian.find(Filter::default(), Order::Natural));
        stale.stop();
        drop(running);
        assert!(matches!(stale.finish(), Some(Err(Error::Cancelled))));
        assert!(latest.finish().unwrap().unwrap().found().is_empty());
    }
}
