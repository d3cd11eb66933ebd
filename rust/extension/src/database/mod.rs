//! The game database, for scripts.

mod filter;
pub(crate) mod handles;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use godot::prelude::*;
use xiangqi_library::{CollectionId, Database, Error, GameId, GameSet, Report, Undo};
use xiangqi_play::{Job, Librarian, Opened, Source};
use xiangqi_records::{Encoding, Opening};
use xiangqi_rules::{Move, Position, Setup};

use self::handles::{XiangqiChange, XiangqiSource, XiangqiUnfinished};
use crate::convert::{self, dictionary, parse, strings};
use crate::games::XiangqiGames;
use crate::sources::{self, Reader};
use crate::study::XiangqiStudy;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// The library with its collections, search and explorer. Get one from `XiangqiStorage.open_database`.
///
/// Every method starts a `XiangqiTask`, and says what its result holds. A filter is a dictionary with
/// any of `text`, `player`, `side`, `event`, `dates`, `result`, `collection`, `opening`, `fen` and
/// `copies_of` (a game's id), and the flags `no_mirror`, `variations`, `deleted` and `imported`, which
/// means the last import. The result of a change has the `change`, for `undo`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiDatabase {
    librarian: Librarian,
    last_import: Arc<Mutex<GameSet>>,
}

#[godot_api]
impl XiangqiDatabase {
    /// Reads the files that are new or have changed: whether anything `is_changed`, the `problems`,
    /// and a file that may be `misread` or else null.
    #[func]
    fn refresh(&self) -> Gd<XiangqiTask> {
        task(self.librarian.refresh(), describe_report)
    }

    /// Copies files, folders and zips into the library: the numbers of games `read`, `added`,
    /// `flawed` and left `deleted` and of files `passed_over`, whether it `is_cancelled`, and what
    /// `refresh` gives.
    #[func]
    fn import_files(&self, paths: PackedStringArray) -> Gd<XiangqiTask> {
        let (reader, fetch) = sources::fetch(&paths);
        self.follow_import(self.librarian.import_fetched(fetch), Some(reader))
    }

    /// The same for `text`, which joins the collection called `name`.
    #[func]
    fn import_text(&self, name: GString, text: GString) -> Gd<XiangqiTask> {
        let source = Source::Bytes(name.to_string(), text.to_string().into_bytes());
        self.follow_import(self.librarian.import(vec![source]), None)
    }

    /// The `games` that meet a filter, in the order `"natural"`, `"newest"`, `"oldest"`, `"red"`,
    /// `"black"`, `"opening"` or `"longest"`.
    #[func]
    fn find(&self, filter: VarDictionary, order: GString) -> Gd<XiangqiTask> {
        filter::read(&filter, &lock(&self.last_import)).map_or_else(XiangqiTask::failed, |it| {
            let found = self.librarian.find(it, filter::order(&order));
            task(found, |list| dictionary! { "games": XiangqiGames::of(list) })
        })
    }

    /// Why a filter cannot be used; empty if it can.
    #[func]
    fn check_filter(filter: VarDictionary) -> GString {
        convert::optional(filter::read(&filter, &GameSet::default()).err())
    }

    /// The `collections`, each with its `id`, `name`, number of `games` and whether it `is_own`.
    #[func]
    fn list_collections(&self) -> Gd<XiangqiTask> {
        task(self.librarian.collections(), |all| {
            let described = all.into_iter().map(|it| {
                let name = match it.id {
                    CollectionId::MY_GAMES => Some(tr!("My games")),
                    CollectionId::MY_STUDIES => Some(tr!("My studies")),
                    _ => None,
                };
                dictionary! {
                    "id": it.id.to_string(), "is_own": name.is_some(), "games": it.games as i64,
                    "name": name.as_ref().unwrap_or(&it.name),
                }
            });
            dictionary! { "collections": described.collect::<Array<_>>() }
        })
    }

    /// The `moves` that a filter's games made from its `fen`, as `get_master_moves` gives them.
    #[func]
    fn explore(&self, filter: VarDictionary, notation: GString) -> Gd<XiangqiTask> {
        let notation = convert::notation(&notation);
        filter::read(&filter, &lock(&self.last_import)).map_or_else(XiangqiTask::failed, |filter| {
            let position = filter.position.unwrap_or_default();
            task(self.librarian.explore(filter), move |moves| {
                let counts = moves.iter().map(|it| (it.mv, [it.games, it.red, it.draws, it.black]));
                dictionary! { "moves": describe_moves(&position, notation, counts) }
            })
        })
    }

    /// What masters played in a position, at once. Each move has its `iccs`, `name` and `piece`, its
    /// `games`, and those that `red` won, the `draws`, and those that `black` won.
    #[func]
    fn get_master_moves(fen: GString, notation: GString) -> Array<VarDictionary> {
        let Some(position) = parse::<Setup>(&fen).ok().and_then(|it| it.position().ok()) else {
            return Array::new();
        };
        let moves = xiangqi_engine::masters(&position);
        let counts = moves.iter().map(|it| (it.mv, [it.games(), it.red, it.draws, it.black]));
        describe_moves(&position, convert::notation(&notation), counts)
    }

    /// Every opening's `code` and `name`, at once.
    #[func]
    fn list_openings() -> Array<VarDictionary> {
        Opening::all().iter().map(|&it| wording::describe_opening(Some(it))).collect()
    }

    /// Reads a game, as a `study`.
    #[func]
    fn open(&self, id: GString) -> Gd<XiangqiTask> {
        let Ok(game) = parse(&id) else {
            return XiangqiTask::failed(wording::library_error(&Error::NoSuchGame));
        };
        task(self.librarian.open(game), |Opened { entry, home, .. }| {
            dictionary! { "study": XiangqiStudy::at_home(entry.record, entry.warnings, home) }
        })
    }

    /// Finds a `game` that was played here and is not over, for `XiangqiGame.take_up`.
    #[func]
    fn find_unfinished(&self, id: GString) -> Gd<XiangqiTask> {
        self.ask_about(&id, Database::unfinished, |game| {
            dictionary! { "game": Gd::from_object(XiangqiUnfinished { game }) }
        })
    }

    /// Finds the `source` that a game came in.
    #[func]
    fn find_source(&self, id: GString) -> Gd<XiangqiTask> {
        self.ask_about(&id, Database::source_of, |source| {
            dictionary! { "source": Gd::from_object(XiangqiSource { source }) }
        })
    }

    /// The `previews` of a file: for each `encoding` that may be its own, a `text` as it would read.
    #[func]
    fn preview(&self, source: Gd<XiangqiSource>) -> Gd<XiangqiTask> {
        let source = source.bind().source.clone();
        XiangqiTask::of(Job::start(move |_| source.previews()), |previews| {
            let describe = |(encoding, text): (Encoding, String)| {
                dictionary! { "encoding": encoding.to_string(), "text": text }
            };
            dictionary! { "previews": previews.into_iter().map(describe).collect::<Array<_>>() }
        })
    }

    /// Reads a file in one of those encodings from now on. The result is that of an import or, for a
    /// file that is in the library already, of a refresh.
    #[func]
    fn read_as(&self, source: Gd<XiangqiSource>, encoding: GString) -> Gd<XiangqiTask> {
        let source = source.bind().source.clone();
        match parse(&encoding) {
            Ok(encoding) => self.follow_import(
                self.librarian
                    .start(move |mut library, go_on| library.read_as(source, encoding, go_on)),
                None,
            ),
            Err(error) => XiangqiTask::failed(error.to_string()),
        }
    }

    /// Deletes games, with their duplicates `within` a collection or, if that is empty, anywhere.
    #[func]
    fn delete(&self, games: Gd<XiangqiGames>, within: GString) -> Gd<XiangqiTask> {
        let (games, within) = (games.bind().gatherer(), parse(&within).ok());
        self.change(move |it| it.delete(&games(), within))
    }

    /// Brings deleted games back.
    #[func]
    fn restore(&self, games: Gd<XiangqiGames>) -> Gd<XiangqiTask> {
        let games = games.bind().gatherer();
        self.change(move |it| it.restore(&games()))
    }

    /// Gives deleted games up for good. This cannot be undone.
    #[func]
    fn erase(&self, games: Gd<XiangqiGames>) -> Gd<XiangqiTask> {
        let games = games.bind().gatherer();
        task(self.librarian.start(move |mut library, _| library.erase(&games())), |()| {
            VarDictionary::new()
        })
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
        let [within, to] = [within, to].map(|it| parse(&it).ok());
        self.change(move |it| {
            let to = to.map_or_else(|| it.create_collection(&name), Ok)?;
            it.move_games(&games(), within, to)
        })
    }

    /// Renames a collection.
    #[func]
    fn rename(&self, collection: GString, name: GString) -> Gd<XiangqiTask> {
        let (id, name) = (parse(&collection).ok(), name.to_string());
        let job =
            self.librarian.start(move |mut it, _| id.map_or(Ok(()), |id| it.rename(id, &name)));
        task(job, |()| VarDictionary::new())
    }

    /// Takes back an import, a deletion, a restoring or a move, whatever has been done since.
    #[func]
    fn undo(&self, change: Gd<XiangqiChange>) -> Gd<XiangqiTask> {
        let undo = change.bind().undo.clone();
        task(self.librarian.start(move |mut it, _| it.undo(&undo)), |()| VarDictionary::new())
    }

    /// Writes games to one file, as `"pgn"` or `"pgn-gbk"` in a notation, or as `"dhtmlxq"`.
    #[func]
    fn export(
        &self,
        games: Gd<XiangqiGames>,
        path: GString,
        format: GString,
        notation: GString,
    ) -> Gd<XiangqiTask> {
        let target = match convert::target(&format, &notation) {
            Ok(xiangqi_records::Target::Xqf) => {
                return XiangqiTask::failed("XQF holds one game.".into());
            }
            Ok(target) => target,
            Err(error) => return XiangqiTask::failed(error),
        };
        // Only Godot can write to an Android URI, and only on this thread.
        let place =
            if convert::is_virtual(&path) { "user://export.tmp".into() } else { path.clone() };
        let (draft, path) = (convert::path(&place), path.to_string());
        task(self.librarian.export(&games.bind().list, draft.clone(), target), move |()| {
            let path = GString::from(&path);
            if !convert::is_virtual(&path) {
                return VarDictionary::new();
            }
            let bytes = std::fs::read(&draft).map_err(|it| it.to_string());
            _ = std::fs::remove_file(draft);
            let error = bytes.and_then(|it| convert::write(&path, &it)).err();
            error.map_or_else(
                VarDictionary::new,
                |it| dictionary! { "error": wording::not_written(it) },
            )
        })
    }

    pub(crate) fn of(librarian: Librarian) -> Gd<Self> {
        Gd::from_object(Self { librarian, last_import: Arc::default() })
    }

    fn follow_import(
        &self,
        job: Job<Result<Report, Error>>,
        reader: Option<Reader>,
    ) -> Gd<XiangqiTask> {
        let last_import = Arc::clone(&self.last_import);
        task(job, move |mut report| {
            drop(reader);
            let games = std::mem::take(&mut report.games);
            if !games.is_empty() {
                *lock(&last_import) = games;
            }
            describe_report(report)
        })
    }

    fn change(
        &self,
        change: impl FnOnce(&mut Database) -> Result<Undo, Error> + Send + 'static,
    ) -> Gd<XiangqiTask> {
        task(self.librarian.start(|mut library, _| change(&mut library)), |undo| {
            dictionary! { "change": Gd::from_object(XiangqiChange { undo }) }
        })
    }

    fn ask_about<T: Send + 'static>(
        &self,
        id: &GString,
        question: fn(&mut Database, GameId) -> Result<T, Error>,
        describe: fn(T) -> VarDictionary,
    ) -> Gd<XiangqiTask> {
        let game = parse(id).map_err(|_| Error::NoSuchGame);
        task(self.librarian.start(move |mut library, _| question(&mut library, game?)), describe)
    }
}

fn lock(games: &Mutex<GameSet>) -> MutexGuard<'_, GameSet> {
    games.lock().unwrap_or_else(PoisonError::into_inner)
}

fn task<T: Send + 'static>(
    job: Job<Result<T, Error>>,
    describe: impl FnOnce(T) -> VarDictionary + Send + 'static,
) -> Gd<XiangqiTask> {
    XiangqiTask::of(job, |result| {
        result.map_or_else(|it| dictionary! { "error": wording::library_error(&it) }, describe)
    })
}

fn describe_report(report: Report) -> VarDictionary {
    let problems =
        report.problems.iter().map(|(name, it)| format!("{name}: {}", wording::problem(it)));
    dictionary! {
        "problems": strings(problems), "is_changed": report.is_changed, "is_cancelled": report.is_cancelled,
        "read": report.read as i64, "added": report.added as i64, "flawed": report.flawed as i64,
        "passed_over": report.passed_over.len() as i64, "deleted": report.deleted.len() as i64,
        "misread": report.misread.map(|source| Gd::from_object(XiangqiSource { source })),
        "change": Gd::from_object(XiangqiChange { undo: report.undo }),
    }
}

fn describe_moves(
    position: &Position,
    notation: xiangqi_records::Notation,
    moves: impl Iterator<Item = (Move, [u32; 4])>,
) -> Array<VarDictionary> {
    let describe = |(mv, [games, red, draws, black]): (Move, [u32; 4])| {
        dictionary! {
            "iccs": mv.to_string(), "name": notation.name(position, mv),
            "piece": convert::optional(position.piece_at(mv.from).map(|it| it.letter())),
            "games": games, "red": red, "draws": draws, "black": black,
        }
    };
    moves.map(describe).collect()
}
