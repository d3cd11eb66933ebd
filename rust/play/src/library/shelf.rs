//! One file of the library with the list of its games.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use xiangqi_records::{Bookmark, Collection, GameError, OpenError, Record, limits};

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
    pub(super) bookmark: Bookmark,
    pub(super) is_deleted: bool,
    /// All the text, in lower case.
    pub(super) haystack: String,
}

impl Listing {
    fn new(record: &Record, bookmark: Bookmark, file_name: &str) -> Self {
        let tag = |name| {
            record.tags().get(name).filter(|&it| !matches!(it, "?" | "-")).unwrap_or("").trim()
        };
        let mut names = vec![tag("Title"), tag("Event")];
        names.retain(|name| !name.is_empty());
        names.dedup();
        let (red, black, date) =
            (tag("Red").to_owned(), tag("Black").to_owned(), tag("Date").to_owned());
        let is_study = file_name.ends_with(&format!("-{}", crate::storage::names::STUDY));
        let is_nameless = names.is_empty() && red.is_empty() && black.is_empty();
        let event =
            if is_nameless && !is_study { file_name.to_owned() } else { names.join(" · ") };
        let result = record.tags().get("Result").unwrap_or("*").to_owned();
        let haystack = format!("{red}\n{black}\n{event}\n{date}\n{result}").to_lowercase();
        let plies = record.main_line().count();
        let puzzle_id = crate::learn::puzzle::composition_id(record);
        Self {
            red,
            black,
            event,
            date,
            result,
            plies,
            is_study,
            puzzle_id,
            bookmark,
            is_deleted: false,
            haystack,
        }
    }
}

/// Why a file, or a game in it, could not be read or kept.
#[derive(Clone, Debug)]
pub enum Problem {
    /// The system refused to read it.
    Unreadable(String),
    /// It holds no games.
    NotRecords(OpenError),
    /// One of its games is beyond reading.
    BadGame(GameError),
    /// It is open, but the library's folder could not be written.
    NotKept(String),
    /// It lay in the library without a readable game, and is now at this path.
    SetAside(PathBuf),
}

/// Problems, each with its file's name.
pub(super) type Problems = Vec<(String, Problem)>;

pub(super) struct Shelf {
    pub(super) path: PathBuf,
    pub(super) modified: Option<SystemTime>,
    pub(super) collection: Arc<Collection>,
    pub(super) games: Vec<Listing>,
    /// [`Collection::former_numbers`], once a deletion needs them.
    pub(super) former_numbers: Vec<Option<usize>>,
}

impl Shelf {
    /// Lists the games in `bytes`. `go_on` hears the fraction done, and ends the work by saying no.
    pub(super) fn read(
        path: PathBuf,
        bytes: Vec<u8>,
        problems: &mut Problems,
        go_on: &dyn Fn(f32) -> bool,
    ) -> Option<Self> {
        let name = shown_name(&path);
        let mut report = |problem| problems.push((name.clone(), problem));
        let collection =
            Collection::open(bytes).map_err(|error| report(Problem::NotRecords(error))).ok()?;
        let (mut games, mut entries) = (Vec::new(), collection.games());
        let mut errors = 0;
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) => games.push(Listing::new(&entry.record, entry.bookmark, &name)),
                Err(error) if errors < limits::WARNINGS => {
                    errors += 1;
                    report(Problem::BadGame(error));
                }
                Err(_) => {}
            }
            go_on(entries.progress() as f32).then_some(())?;
        }
        let shelf = Self {
            modified: modified(&path),
            path,
            collection: Arc::new(collection),
            games,
            former_numbers: Vec::new(),
        };
        (!shelf.games.is_empty()).then_some(shelf)
    }
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// An imported file's name without the checksum that the library put before it.
pub(super) fn shown_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split_once('~').map_or(&*name, |(_, original)| original).to_owned()
}

/// Reads a file, unless its size alone rules it out.
pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let unreadable = |error: std::io::Error| Problem::Unreadable(error.to_string());
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Problem::NotRecords(OpenError::UnknownFormat));
    }
    if metadata.len() > limits::FILE_BYTES as u64 {
        return Err(Problem::NotRecords(OpenError::TooLarge));
    }
    fs::read(path).map_err(unreadable)
}
