//! What the app keeps between runs: settings, progress, and the game and study in progress.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;
use xiangqi_coach::strength_for;
use xiangqi_engine::Level;
use xiangqi_library::{revision_path, revive};
use xiangqi_records::{Collection, Notation, Record, Target};

use super::backlog::{Change, Content};
use super::document::{self, Document};
use super::files::remove_unfinished_writes;
use super::names::{GAME, NETWORK, PROGRESS, SETTINGS, STUDY, STUDY_HOME, unused_name};
use super::notice::Notice;
use super::progress::Progress;
use super::settings::Settings;
use super::slot::Slot;
use super::trial::is_trial_of;
use super::writer::Writer;
use crate::game::choices::Choices;
use crate::game::saved_game::is_begun;
use crate::game::table::Table;

/// Another running copy has finished any write that it began this long ago.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// The app's folder. Nothing here fails: what goes wrong becomes a [`Notice`], and what could not be
/// saved is tried again every two seconds and when the store is dropped.
pub struct Store {
    pub(super) root: PathBuf,
    /// Before `slot`, so that the last writes are done before the lock is let go.
    pub(super) writer: Writer,
    slot: Slot,
    settings: Settings,
    pub(super) progress: Progress,
    /// Where in the library the open study was last saved.
    study_home: Option<PathBuf>,
    /// The library's game that the open study began as, unless that is a study itself.
    study_origin: Option<Record>,
    /// What the note beside the draft gives as its home, once this copy has written one.
    noted_home: Option<Option<PathBuf>>,
    /// The present game as it was filed at its end, which an undo may have reopened.
    filed_result: Option<(Record, PathBuf)>,
}

impl Store {
    /// Opens the folder, beside any other running copies of the app.
    pub fn open(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        let (slot, abandoned) =
            Slot::claim(&root, |save| read_whole(save).is_ok_and(|it| is_begun(&it)));
        let age = if slot.has_company { LONGEST_WRITE } else { Duration::ZERO };
        remove_unfinished_writes(&root, age, |name| [SETTINGS, PROGRESS].contains(&name));
        let writer = Writer::new(root.clone());
        let settings =
            Settings(writer.read(&root.join(SETTINGS), document::parse).unwrap_or_default());
        let progress = writer.read(&root.join(PROGRESS), Progress::read).unwrap_or_default();
        let store = Self {
            root,
            writer,
            slot,
            settings,
            progress,
            study_home: None,
            study_origin: None,
            noted_home: None,
            filed_result: None,
        };
        remove_unfinished_writes(&store.library_folder(), age, |_| true);
        for slot in abandoned {
            store.file_game_in(&slot.folder);
            store.file(&slot.folder.join(STUDY));
        }
        store
    }

    /// The folder of the [`Library`](crate::Library).
    pub fn library_folder(&self) -> PathBuf {
        self.root.join("library")
    }

    /// What has gone wrong since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.writer.take_notices()
    }

    /// Waits until all that was saved is on disk, or has failed once more.
    pub fn flush(&mut self) {
        drop(self.writer.flush());
    }

    /// Like [`Self::flush`], and says whether anything would be lost if the app ended now.
    pub fn has_unsaved(&self) -> bool {
        !self.writer.flush().is_empty()
    }

    /// A setting's value, if there is such a setting.
    pub fn setting(&self, name: &str) -> Option<Value> {
        self.settings.get(name)
    }

    /// Changes and saves a setting, or says why it cannot have that value.
    pub fn set_setting(&mut self, name: &str, value: Value) -> Result<(), String> {
        if self.settings.set(name, value.clone())? {
            let (changes, whole) =
                (Document::from_iter([(name.into(), value)]), self.settings.0.clone());
            self.writer.change(self.root.join(SETTINGS), Change::Merge { changes, whole });
        }
        Ok(())
    }

    /// What is wrong with each saved setting that reads as its default instead.
    pub fn setting_faults(&self) -> Vec<String> {
        self.settings.faults()
    }

    /// The new game that the settings describe.
    pub fn choices(&self) -> Choices {
        let rating = self.journal().play().rating();
        self.settings.choices(rating.and_then(|it| Level::between(strength_for(it))))
    }

    /// Brings the computer in a rematch to the player's new rating, if it is to follow that.
    pub fn match_again(&self, table: &mut Table) {
        if self.setting("opponent") == Some("matched".into()) {
            table.seats.level = self.choices().level;
        }
    }

    /// The same for a game that is hosted for another device.
    pub fn network_choices(&self) -> Choices {
        self.settings.network_choices()
    }

    /// Where this running copy keeps its game with another device.
    pub fn network_file(&self) -> PathBuf {
        self.slot.folder.join(NETWORK)
    }

    /// Puts a game in the library under a `name` that begins with a digit, over any earlier copy.
    pub fn file_as(&mut self, name: &str, game: Record) -> PathBuf {
        let path = self.library_folder().join(format!("{name}-{GAME}"));
        self.write_record(path.clone(), game);
        revision_path(&path)
    }

    /// The game that was in progress.
    pub fn load_game(&mut self) -> Option<Table> {
        self.writer.read(&self.game(), |bytes| Table::from_save(&read_whole(bytes)?))
    }

    /// Saves what [`Table::to_save`] gave, in the background.
    pub fn save_game(&mut self, save: Record) {
        self.write_record(self.game(), save);
    }

    /// Moves the saved game to the library, if it has any moves.
    pub fn file_game(&mut self) {
        self.file_game_in(&self.slot.folder);
        self.filed_result = None;
    }

    /// Like [`Self::file_game`], for a game that has just ended and stays on the board. If it is
    /// reopened, it is filed a second time only if it then goes another way.
    pub fn file_result(&mut self) {
        self.filed_result = self.file_game_in(&self.slot.folder).or(self.filed_result.take());
    }

    /// Where to save notes on the finished `game`, for [`Self::adopt_study`], if it is the one filed.
    pub fn home_of_result(&self, game: &Record) -> Option<PathBuf> {
        let is_over = game.tags().get("Result") != Some("*");
        let filed = self.filed_result.as_ref().filter(|it| is_over && is_part_of(game, &it.0));
        filed.map(|it| revision_path(&it.1))
    }

    /// The study that had unsaved edits.
    pub fn load_draft(&mut self) -> Option<Record> {
        let draft = self.writer.read(&self.draft(), read_whole)?;
        let note = self.writer.read(&self.slot.folder.join(STUDY_HOME), document::parse);
        let home =
            note.and_then(|it| Some(Path::new(it.get("home")?.as_str()?).file_name()?.to_owned()));
        self.study_home = self.study_home.take().or(home.map(|it| self.library_folder().join(it)));
        Some(draft)
    }

    /// Whether there is a study with unsaved edits.
    pub fn has_draft(&self) -> bool {
        self.writer.flush().exists(&self.draft())
    }

    /// Whether those are edits of the library's game that is saved at `home`.
    pub fn has_draft_of(&self, home: &Path) -> bool {
        self.study_home.as_deref() == Some(home) && self.has_draft()
    }

    /// Keeps a study's unsaved edits, in the background. A few moves tried in a game from the
    /// library are no edits.
    pub fn save_draft(&mut self, record: Record) {
        if self.study_origin.as_ref().is_some_and(|origin| is_trial_of(&record, origin)) {
            return self.writer.change(self.draft(), Change::Remove);
        }
        self.note_home();
        self.write_record(self.draft(), record);
    }

    /// Says that the open study is `record` from the library, and is to be saved at `home`, as
    /// [`Opened`](crate::Opened) gives it. This holds until [`Self::close_study`].
    pub fn adopt_study(&mut self, record: Record, home: PathBuf) {
        self.study_origin = (!home.to_string_lossy().ends_with(STUDY)).then_some(record);
        self.study_home = Some(home);
    }

    /// Forgets the draft, whose content is safe elsewhere.
    pub fn discard_draft(&mut self) {
        self.writer.change(self.draft(), Change::Remove);
        self.flush();
    }

    /// Saves the open study in the library, over its own earlier save, and says whether it is there
    /// yet.
    pub fn save_study(&mut self, record: Record) -> bool {
        let fresh = unused_name(&self.library_folder(), Path::new(STUDY));
        let home = self.study_home.get_or_insert(fresh).clone();
        // Its earlier save may have been deleted since, which must not take this one too.
        if let Err(error) = revive(&home) {
            self.writer
                .flush()
                .notices
                .push(Notice::NotSaved { path: home, cause: error.to_string() });
            return false;
        }
        self.study_origin.iter_mut().for_each(|origin| origin.clone_from(&record));
        self.write_record(home.clone(), record);
        let is_saved = !self.writer.flush().holds(&home);
        if is_saved {
            self.discard_draft();
        }
        is_saved
    }

    /// Makes way for another study. Unsaved edits go to the library, beside any earlier save and
    /// not over it; says whether any are there now.
    pub fn close_study(&mut self) -> bool {
        (self.study_home, self.study_origin) = (None, None);
        self.file(&self.draft())
    }

    /// So that a draft which is taken up after a restart is still saved over its earlier self.
    fn note_home(&mut self) {
        if self.noted_home.replace(self.study_home.clone()).as_ref() == Some(&self.study_home) {
            return;
        }
        let name = self.study_home.as_deref().and_then(Path::file_name).and_then(|it| it.to_str());
        let note = name
            .map(|name| document::to_bytes(Document::from_iter([("home".into(), name.into())])));
        let change = note.map_or(Change::Remove, |it| Change::Write(Content::new(Box::new(|| it))));
        self.writer.change(self.slot.folder.join(STUDY_HOME), change);
    }

    fn game(&self) -> PathBuf {
        self.slot.folder.join(GAME)
    }

    fn draft(&self) -> PathBuf {
        self.slot.folder.join(STUDY)
    }

    fn write_record(&self, path: PathBuf, record: Record) {
        let content = move || record.write(Target::Pgn(Notation::Iccs)).bytes;
        self.writer.change(path, Change::Write(Content::new(Box::new(content))));
    }

    /// Gives the game and its new place, if it is one that the library lacked.
    fn file_game_in(&self, folder: &Path) -> Option<(Record, PathBuf)> {
        let path = folder.join(GAME);
        let save = self.writer.read(&path, read_whole).filter(is_begun)?;
        if self.filed_result.as_ref().is_some_and(|filed| is_part_of(&save, &filed.0)) {
            self.writer.change(path, Change::Remove);
            return None;
        }
        let home = unused_name(&self.library_folder(), &path);
        self.move_file(&path, &home);
        Some((save, home))
    }

    fn file(&self, path: &Path) -> bool {
        let exists = self.writer.flush().exists(path);
        exists && self.move_file(path, &unused_name(&self.library_folder(), path))
    }

    fn move_file(&self, path: &Path, home: &Path) -> bool {
        self.writer.change(path.to_owned(), Change::MoveTo(home.to_owned()));
        !self.writer.flush().holds(home)
    }
}

fn is_part_of(game: &Record, whole: &Record) -> bool {
    let moves = |it: &Record| it.main_line().map(|node| it.move_at(node)).collect::<Vec<_>>();
    let (played, result) = (moves(game), game.tags().get("Result"));
    game.start() == whole.start()
        && match result {
            Some("*") => moves(whole).starts_with(&played),
            _ => moves(whole) == played && whole.tags().get("Result") == result,
        }
}

/// Our own files have no flaws, so any warning about their moves or text is damage.
fn read_whole(bytes: &[u8]) -> Result<Record, String> {
    let collection = Collection::open(bytes).map_err(|error| error.to_string())?;
    let entry =
        collection.games().next().ok_or("it holds no game")?.map_err(|error| error.to_string())?;
    let is_diagram = entry.record.start_position().is_err();
    match entry.warnings.first().filter(|_| !is_diagram) {
        Some(warning) => Err(warning.to_string()),
        None => Ok(entry.record),
    }
}
