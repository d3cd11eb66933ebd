//! The game database, for scripts.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use godot::prelude::*;
use xiangqi_app::{Book, Librarian};
use xiangqi_homework::{Homework, MOST_PROBLEMS};
use xiangqi_library::{Database, Error, GameSet, Report, Source, Undo};
use xiangqi_play::Job;
use xiangqi_records::{Opening, Target};
use xiangqi_rules::Position;

use super::filter::{self, XiangqiFilter};
use super::games::XiangqiGames;
use super::results::*;
use crate::app::storage::XiangqiStorage;
use crate::convert::{self, index, parse, string};
use crate::files::Place;
use crate::homework::{self, XiangqiHomework};
use crate::study::XiangqiStudy;
use crate::study::printer::{self, XiangqiPrinter};
use crate::task::XiangqiTask;
use crate::wording;

/// The library with its collections, search and explorer. Get one from `XiangqiStorage.open_database`.
///
/// A method that starts a `XiangqiTask` says what its result is. Where it does not, that is true.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiDatabase {
    librarian: Librarian,
    last_import: Arc<Mutex<GameSet>>,
}

#[godot_api]
impl XiangqiDatabase {
    /// Reads the files that are new or have changed, and gives a `XiangqiReport`.
    #[func]
    fn refresh(&self) -> Gd<XiangqiTask> {
        task(self.librarian.refresh(), XiangqiReport::of)
    }

    /// Copies files, folders and zips into the library, and gives a `XiangqiReport`.
    #[func]
    fn import_files(&self, paths: PackedStringArray) -> Gd<XiangqiTask> {
        let places: Vec<_> = paths.as_slice().iter().map(Place::of).collect();
        self.follow_import(
            self.librarian
                .import(|go_on| places.into_iter().map_while(|place| place.fetch(go_on)).collect()),
        )
    }

    /// The same for `text`, which joins the collection called `name`.
    #[func]
    fn import_text(&self, name: GString, text: GString) -> Gd<XiangqiTask> {
        let source = Source::Bytes(name.to_string(), text.to_string().into_bytes());
        self.follow_import(self.librarian.import(|_| vec![Ok(source)]))
    }

    /// Finds the `XiangqiGames` that meet a filter, in the order `"natural"`, `"newest"`, `"oldest"`,
    /// `"red"`, `"black"`, `"event"`, `"result"`, `"opening"` or `"longest"`. A `-` in front reverses it.
    #[func]
    fn find(&self, filter: Gd<XiangqiFilter>, order: GString) -> Gd<XiangqiTask> {
        match filter.bind().read(&lock(&self.last_import)) {
            Ok(filter) => {
                task(self.librarian.find(filter, filter::sorting(&order)), XiangqiGames::of)
            }
            Err(error) => XiangqiTask::refused(error),
        }
    }

    /// Gives an array with each `XiangqiCollection`.
    #[func]
    fn list_collections(&self) -> Gd<XiangqiTask> {
        task(self.librarian.collections(), |all| {
            Array::from_iter(all.into_iter().map(XiangqiCollection::of))
        })
    }

    /// Gives an array with each `XiangqiExplorerMove` that a filter's games made from its `fen`.
    #[func]
    fn explore(&self, filter: Gd<XiangqiFilter>, notation: GString) -> Gd<XiangqiTask> {
        let filter = match filter.bind().read(&lock(&self.last_import)) {
            Ok(filter) => filter,
            Err(error) => return XiangqiTask::refused(error),
        };
        let (position, notation) =
            (filter.position.unwrap_or_default(), convert::notation(&notation));
        task(self.librarian.explore(filter), move |moves| {
            Array::from_iter(moves.iter().map(|played| {
                let counts = [played.games, played.red, played.draws, played.black];
                XiangqiExplorerMove::of(&position, played.mv, notation, counts)
            }))
        })
    }

    /// Gives the `XiangqiPerformance` of a filter's `player` in its games.
    #[func]
    fn find_performance(&self, filter: Gd<XiangqiFilter>) -> Gd<XiangqiTask> {
        match filter.bind().read(&lock(&self.last_import)) {
            Ok(filter) => {
                let job = self.librarian.start(move |mut library, _| library.performance(&filter));
                task(job, XiangqiPerformance::of)
            }
            Err(error) => XiangqiTask::refused(error),
        }
    }

    /// What masters played in a position, at once.
    #[func]
    fn get_master_moves(fen: GString, notation: GString) -> Array<Gd<XiangqiExplorerMove>> {
        let Ok(position) = parse::<Position>(&fen) else { return Array::new() };
        let notation = convert::notation(&notation);
        Array::from_iter(xiangqi_engine::masters(&position).iter().map(|played| {
            let counts = [played.games(), played.red, played.draws, played.black];
            XiangqiExplorerMove::of(&position, played.mv, notation, counts)
        }))
    }

    /// Every opening, as `GameMain.get_opening` gives one, at once.
    #[func]
    fn list_openings() -> Array<VarDictionary> {
        Opening::all().iter().map(|&opening| wording::describe_opening(Some(opening))).collect()
    }

    /// Reads a game as a `XiangqiStudy`.
    #[func]
    fn open(&self, id: GString) -> Gd<XiangqiTask> {
        parse(&id).map_or_else(
            |_| no_such_game(),
            |game| task(self.librarian.open(game), XiangqiStudy::opened),
        )
    }

    /// The same for a row of a search.
    #[func]
    fn open_row(&self, games: Gd<XiangqiGames>, row: i64) -> Gd<XiangqiTask> {
        task(self.librarian.open_listed(&games.bind().list, index(row)), XiangqiStudy::opened)
    }

    /// Reads a row as a `XiangqiStudy` that is only to look at, and leaves no trace in the library.
    #[func]
    fn peek_row(&self, games: Gd<XiangqiGames>, row: i64) -> Gd<XiangqiTask> {
        let single = games.bind().list.part([index(row)]);
        task(self.librarian.with_records(&single, 1, |mut records| records.pop()), |record| {
            XiangqiStudy::of(record.unwrap_or_default(), Vec::new())
        })
    }

    /// Gives the `XiangqiBook` in which `saves` last set a bookmark.
    #[func]
    fn open_bookmark(&self, saves: Gd<XiangqiStorage>) -> Gd<XiangqiTask> {
        let Some(bookmark) = saves.bind().store.settings().bookmarks.last() else {
            return no_such_game();
        };
        task(self.librarian.find_book(bookmark), |Book { games, index, report }| {
            let (games, report) = (XiangqiGames::of(games), XiangqiReport::of(report));
            Gd::from_object(XiangqiBook { games, row: index as i64, report })
        })
    }

    /// Gives a game that was played here and is not over, as a `XiangqiUnfinished`.
    #[func]
    fn find_unfinished(&self, id: GString) -> Gd<XiangqiTask> {
        let Ok(game) = parse(&id) else { return no_such_game() };
        task(self.librarian.find_unfinished(game), |game| {
            Gd::from_object(XiangqiUnfinished { game })
        })
    }

    /// Gives the `XiangqiSource` that a game came in.
    #[func]
    fn find_source(&self, id: GString) -> Gd<XiangqiTask> {
        let Ok(game) = parse(&id) else { return no_such_game() };
        let job = self.librarian.start(move |mut library, _| library.source_of(game));
        task(job, |source| Gd::from_object(XiangqiSource { source }))
    }

    /// Gives an array with a `XiangqiPreview` for each encoding that may be the file's own.
    #[func]
    fn preview(&self, source: Gd<XiangqiSource>) -> Gd<XiangqiTask> {
        let source = source.bind().source.clone();
        XiangqiTask::of(Job::start(move |_| source.previews()), |previews| {
            Ok(Array::from_iter(previews.into_iter().map(|(encoding, text)| {
                Gd::from_object(XiangqiPreview { encoding: string(encoding), text: string(text) })
            })))
        })
    }

    /// Reads a file in one of those encodings from now on. Gives the `XiangqiReport` of an import or,
    /// for a file that is in the library already, of a refresh.
    #[func]
    fn read_as(&self, source: Gd<XiangqiSource>, encoding: GString) -> Gd<XiangqiTask> {
        let source = source.bind().source.clone();
        match parse(&encoding) {
            Ok(encoding) => self.follow_import(
                self.librarian
                    .start(move |mut library, go_on| library.read_as(source, encoding, go_on)),
            ),
            Err(error) => XiangqiTask::refused(error.to_string()),
        }
    }

    /// Deletes games, with their duplicates `within` a collection or, if that is empty, anywhere. Gives
    /// the `XiangqiChange`, as restoring and moving do.
    #[func]
    fn delete(&self, games: Gd<XiangqiGames>, within: GString) -> Gd<XiangqiTask> {
        let (games, within) = (games.bind().gatherer(), parse(&within).ok());
        self.change(move |library| library.delete(&games(), within))
    }

    /// Brings deleted games back.
    #[func]
    fn restore(&self, games: Gd<XiangqiGames>) -> Gd<XiangqiTask> {
        let games = games.bind().gatherer();
        self.change(move |library| library.restore(&games()))
    }

    /// Moves games to the collection `to` or, if that is empty, to a new one called `name`.
    #[func]
    fn move_games(
        &self,
        games: Gd<XiangqiGames>,
        within: GString,
        to: GString,
        name: GString,
    ) -> Gd<XiangqiTask> {
        let (games, name) = (games.bind().gatherer(), name.to_string());
        let [within, to] = [within, to].map(|id| parse(&id).ok());
        self.change(move |library| {
            let to = to.map_or_else(|| library.create_collection(&name), Ok)?;
            library.move_games(&games(), within, to)
        })
    }

    /// Lists games in one more collection, which is chosen in the same way.
    #[func]
    fn add_games(&self, games: Gd<XiangqiGames>, to: GString, name: GString) -> Gd<XiangqiTask> {
        let (games, to, name) = (games.bind().gatherer(), parse(&to).ok(), name.to_string());
        self.change(move |library| {
            let to = to.map_or_else(|| library.create_collection(&name), Ok)?;
            library.add_games(&games(), to)
        })
    }

    /// Gives deleted games up for good. This cannot be undone.
    #[func]
    fn erase(&self, games: Gd<XiangqiGames>) -> Gd<XiangqiTask> {
        let games = games.bind().gatherer();
        task(self.librarian.start(move |mut library, _| library.erase(&games())), |()| true)
    }

    /// Renames a collection.
    #[func]
    fn rename(&self, collection: GString, name: GString) -> Gd<XiangqiTask> {
        let (Ok(id), name) = (parse(&collection), name.to_string()) else { return no_such_game() };
        task(self.librarian.start(move |mut library, _| library.rename(id, &name)), |()| true)
    }

    /// Takes back an import, a deletion, a restoring or a move, whatever has been done since.
    #[func]
    fn undo(&self, change: Gd<XiangqiChange>) -> Gd<XiangqiTask> {
        let undo = change.bind().undo.clone();
        task(self.librarian.start(move |mut library, _| library.undo(&undo)), |()| true)
    }

    /// Writes games to one file, as `"pgn"` or `"pgn-gbk"` in a notation, or as `"dhtmlxq"`. Evaluations
    /// and arrows are written only if it `has_marks`.
    #[func]
    fn export(
        &self,
        games: Gd<XiangqiGames>,
        path: GString,
        format: GString,
        notation: GString,
        #[opt(default = true)] has_marks: bool,
    ) -> Gd<XiangqiTask> {
        let target = match convert::target(&format, &notation) {
            Ok(Target::Xqf) => return XiangqiTask::refused("XQF holds one game.".into()),
            Ok(target) => target,
            Err(error) => return XiangqiTask::refused(error),
        };
        let games = &games.bind().list;
        match Place::of(&path) {
            Place::Path(path) => {
                task(self.librarian.export(games, path, target, has_marks), |()| true)
            }
            uri => {
                let job = self
                    .librarian
                    .export_through(games, target, has_marks, |bytes| uri.write(bytes));
                XiangqiTask::of(job, |written| match written {
                    Ok(written) => written.map(|()| true).map_err(wording::not_written),
                    Err(error) => Err(wording::library_error(&error)),
                })
            }
        }
    }

    /// Writes games as a PDF file, with the result that `XiangqiPrinter` describes.
    #[func]
    fn print_games(
        &self,
        games: Gd<XiangqiGames>,
        printer: Gd<XiangqiPrinter>,
        path: GString,
    ) -> Gd<XiangqiTask> {
        // One more than can be printed is enough to be refused.
        let (print, most) = (printer.bind().to_file(&path), xiangqi_print::MOST_RECORDS + 1);
        let job = self.librarian.with_records(&games.bind().list, most, |records| print(&records));
        XiangqiTask::of(job, |printed| {
            printer::describe(printed.map_err(|error| wording::library_error(&error))?)
        })
    }

    /// Gives a `XiangqiHomework` with a problem for the start of each game.
    #[func]
    fn make_homework(&self, games: Gd<XiangqiGames>, title: GString) -> Gd<XiangqiTask> {
        let title = title.to_string();
        let make = move |records: Vec<_>| Homework::of(&title, &records);
        let job = self.librarian.with_records(&games.bind().list, MOST_PROBLEMS + 1, make);
        XiangqiTask::of(job, |made| {
            let made = made.map_err(|error| wording::library_error(&error))?;
            made.map(XiangqiHomework::of).map_err(homework::refusal)
        })
    }

    pub(crate) fn of(librarian: Librarian) -> Gd<Self> {
        Gd::from_object(Self { librarian, last_import: Arc::default() })
    }

    fn follow_import(&self, job: Job<Result<Report, Error>>) -> Gd<XiangqiTask> {
        let last_import = Arc::clone(&self.last_import);
        task(job, move |mut report| {
            if !report.games.is_empty() {
                *lock(&last_import) = std::mem::take(&mut report.games);
            }
            XiangqiReport::of(report)
        })
    }

    fn change(
        &self,
        change: impl FnOnce(&mut Database) -> Result<Undo, Error> + Send + 'static,
    ) -> Gd<XiangqiTask> {
        let job = self.librarian.start(|mut library, _| change(&mut library));
        task(job, |undo| Gd::from_object(XiangqiChange { undo }))
    }
}

fn lock(games: &Mutex<GameSet>) -> MutexGuard<'_, GameSet> {
    games.lock().unwrap_or_else(PoisonError::into_inner)
}

fn task<T: Send + 'static, R: ToGodot + 'static>(
    job: Job<Result<T, Error>>,
    describe: impl FnOnce(T) -> R + Send + 'static,
) -> Gd<XiangqiTask> {
    XiangqiTask::of(job, |result| {
        result.map(describe).map_err(|error| wording::library_error(&error))
    })
}

fn no_such_game() -> Gd<XiangqiTask> {
    XiangqiTask::refused(wording::library_error(&Error::NoSuchGame))
}
