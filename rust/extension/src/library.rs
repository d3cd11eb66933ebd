//! The library of games, for scripts.

use godot::prelude::*;
use xiangqi_play::{Finished, Librarian, Library, Problem, Source};

use crate::convert::{dictionary, index, optional, strings};
use crate::sources::{self, Reader};
use crate::study::XiangqiStudy;
use crate::wording;

/// Played and imported games, as numbered rows. Get one from `XiangqiStorage.open_library`.
///
/// Files are read in the background: call `poll` each frame while `is_busy`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiLibrary {
    library: Library,
    readers: Vec<Reader>,
}

#[godot_api]
impl XiangqiLibrary {
    /// Starts reading the files that are new since the last time.
    #[func]
    fn refresh(&mut self) {
        self.library.refresh();
    }

    /// Starts copying files, or folders with all their files, into the library.
    #[func]
    fn import_files(&mut self, paths: PackedStringArray) {
        if !self.library.is_busy() {
            self.readers.clear();
        }
        let (reader, fetch) = sources::fetch(&paths);
        self.library.import_fetched(fetch);
        self.readers.push(reader);
    }

    /// Starts adding the games in `text`, as a file called `name`.
    #[func]
    fn import_text(&mut self, name: GString, text: GString) {
        self.library.import(vec![Source::Bytes(name.to_string(), text.to_string().into_bytes())]);
    }

    /// Starts reading the game in `row`.
    #[func]
    fn open(&mut self, row: i64) {
        self.library.open(index(row));
    }

    /// Gives up listing and importing.
    #[func]
    fn cancel(&self) {
        self.library.cancel();
    }

    /// Whether `poll` has anything to wait for.
    #[func]
    fn is_busy(&self) -> bool {
        self.library.is_busy()
    }

    /// From 0 to 1 while files are being read, otherwise -1.
    #[func]
    fn get_progress(&self) -> f32 {
        self.library.progress().unwrap_or(-1.0)
    }

    /// Empty until some work is finished. Then `done` is `"listing"`, `"import"` or `"opening"`, with
    /// any `problems` as sentences and, for a game that opened, its `study`.
    #[func]
    fn poll(&mut self) -> VarDictionary {
        let sentences = |problems: Vec<(String, Problem)>| {
            strings(
                problems
                    .iter()
                    .map(|(name, problem)| format!("{name}: {}", wording::problem(problem))),
            )
        };
        match self.library.poll() {
            None => VarDictionary::new(),
            Some(Finished::Listing(problems)) => {
                dictionary! { "done": "listing", "problems": sentences(problems) }
            }
            Some(Finished::Import(problems)) => {
                dictionary! { "done": "import", "problems": sentences(problems) }
            }
            Some(Finished::Opening(result)) => dictionary! {
                "done": "opening",
                "problems": strings(result.as_ref().as_ref().err().map(wording::game_error)),
                "study": result.ok().map(|entry| XiangqiStudy::of(entry.record, entry.warnings)),
            },
        }
    }

    /// Keeps the games with every word of `text` in a player, the event or the date, and with the
    /// PGN `result`, such as `"1-0"`, unless that is empty.
    #[func]
    fn search(&mut self, text: GString, result: GString) {
        self.library.search(&text.to_string(), &result.to_string());
    }

    /// Whether the rows are only those of the last import.
    #[func]
    fn shows_import(&self) -> bool {
        self.library.shows_import()
    }

    /// Lists every file again after an import.
    #[func]
    fn show_all(&mut self) {
        self.library.show_all();
    }

    /// The number of rows.
    #[func]
    fn get_row_count(&self) -> i64 {
        self.library.row_count() as i64
    }

    /// A game's `red`, `black`, `event`, `date`, `result`, `plies` and `puzzle_id`, and whether it
    /// `is_study`, saved from analysis. Empty past the last row.
    #[func]
    fn get_row(&self, row: i64) -> VarDictionary {
        self.library.row(index(row)).map_or_else(VarDictionary::new, |game| {
            dictionary! {
                "red": game.red, "black": game.black, "event": game.event, "date": game.date,
                "result": game.result, "plies": game.plies as i64, "is_study": game.is_study,
                "puzzle_id": game.puzzle_id,
            }
        })
    }

    /// The number of games left in the file that `row` lies in.
    #[func]
    fn get_file_size(&self, row: i64) -> i64 {
        self.library.file_size(index(row)) as i64
    }

    /// Deletes a game or, with `whole_file`, all that came with it. Returns the error, if any.
    #[func]
    fn delete(&mut self, row: i64, whole_file: bool) -> GString {
        optional(self.library.delete(index(row), whole_file).err().map(wording::not_written))
    }

    /// Brings back what was last deleted. Returns the error, if any.
    #[func]
    fn undo_deletion(&mut self) -> GString {
        optional(self.library.undo_deletion().err().map(wording::not_written))
    }

    pub(crate) fn of(librarian: Librarian) -> Gd<Self> {
        Gd::from_object(Self { library: Library::kept_by(librarian), readers: Vec::new() })
    }
}
