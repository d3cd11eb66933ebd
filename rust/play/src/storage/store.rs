//! What the app keeps between runs: settings, progress, and the game and study in progress.

use std::path::{Path, PathBuf};

use serde_json::Value;
use xiangqi_records::{Collection, NodeId, Notation, Record, Target};

use super::disk::{Disk, Notice};
use super::names::{DAMAGED, GAME, STUDY, forget_deletions, unused_name};
use super::settings::{Progress, Settings, parse_versioned, to_json};
use super::slot::Slot;
use crate::game::table::Table;

const SETTINGS: &str = "settings.json";
const PROGRESS: &str = "progress.json";

/// The app's folder. Nothing here fails: what goes wrong becomes a [`Notice`].
pub struct Store {
    root: PathBuf,
    /// Before `slot`, so that the last writes are done before the lock is let go.
    disk: Disk,
    slot: Slot,
    settings: Settings,
    progress: Progress,
    /// Where in the library the open study was last saved.
    study_home: Option<PathBuf>,
}

impl Store {
    /// Opens the folder, beside any other running copies of the app.
    pub fn open(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        let (slot, abandoned) = Slot::claim(&root, |save| read_whole(save).is_ok_and(has_moves));
        let mut disk = Disk::new(root.join(DAMAGED));
        let settings = disk.read(&root.join(SETTINGS), Settings::parse).unwrap_or_default();
        let progress = disk.read(&root.join(PROGRESS), parse_versioned).unwrap_or_default();
        let mut store = Self { root, disk, slot, settings, progress, study_home: None };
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
        self.disk.take_notices()
    }

    /// Waits until all that was saved is on disk.
    pub fn flush(&mut self) {
        self.disk.flush(&self.root);
    }

    /// A setting's value, if there is such a setting.
    pub fn setting(&self, name: &str) -> Option<Value> {
        self.settings.get(name)
    }

    /// Changes and saves a setting, or says why it cannot have that value.
    pub fn set_setting(&mut self, name: &str, value: Value) -> Result<(), String> {
        let settings = self.settings.with(name, value)?;
        if settings != self.settings {
            self.settings = settings.clone();
            self.disk.write(self.root.join(SETTINGS), move || to_json(&settings));
        }
        Ok(())
    }

    /// Whether the puzzle or lesson `id` has been finished.
    pub fn is_done(&self, id: &str) -> bool {
        self.progress.done.contains(id)
    }

    /// Records a finished puzzle or lesson, beside those that another running copy has recorded.
    pub fn mark_done(&mut self, id: &str) {
        let path = self.root.join(PROGRESS);
        let on_disk: Progress = self.disk.read(&path, parse_versioned).unwrap_or_default();
        self.progress.done.extend(on_disk.done.into_iter().chain([id.to_owned()]));
        let progress = self.progress.clone();
        self.disk.write(path, move || to_json(&progress));
    }

    /// The game that was in progress.
    pub fn load_game(&mut self) -> Option<Table> {
        self.disk.read(&self.slot.folder.join(GAME), |bytes| Table::from_save(&read_whole(bytes)?))
    }

    /// Saves what [`Table::to_save`] gave, in the background.
    pub fn save_game(&mut self, save: Record) {
        self.write_record(self.slot.folder.join(GAME), save);
    }

    /// Moves the saved game to the library, if it has any moves.
    pub fn file_game(&mut self) {
        self.file_game_in(&self.slot.folder.clone());
    }

    /// The study that had unsaved edits.
    pub fn load_draft(&mut self) -> Option<Record> {
        self.disk.read(&self.draft(), read_whole)
    }

    /// Whether there is a study with unsaved edits.
    pub fn has_draft(&self) -> bool {
        self.draft().exists()
    }

    /// Keeps a study's unsaved edits, in the background.
    pub fn save_draft(&mut self, record: Record) {
        self.write_record(self.draft(), record);
    }

    /// Forgets the draft, whose content is safe elsewhere.
    pub fn discard_draft(&mut self) {
        self.disk.remove(&self.draft());
    }

    /// Saves the open study in the library, over its own earlier save.
    pub fn save_study(&mut self, record: Record) -> bool {
        let fresh = unused_name(&self.library_folder(), Path::new(STUDY));
        let home = self.study_home.get_or_insert(fresh).clone();
        // Its earlier save may have been deleted since, which must not take this one too.
        forget_deletions(&home);
        self.write_record(home.clone(), record);
        let is_saved = self.disk.flush(&home);
        if is_saved {
            self.discard_draft();
        }
        is_saved
    }

    /// Makes way for another study. Unsaved edits go to the library, beside any earlier save and
    /// not over it; says whether there were any.
    pub fn close_study(&mut self) -> bool {
        self.flush();
        self.study_home = None;
        self.file(&self.draft())
    }

    fn draft(&self) -> PathBuf {
        self.slot.folder.join(STUDY)
    }

    fn write_record(&mut self, path: PathBuf, record: Record) {
        self.disk.write(path, move || record.write(Target::Pgn(Notation::Iccs)).bytes);
    }

    fn file_game_in(&mut self, folder: &Path) {
        let path = folder.join(GAME);
        if self.disk.read(&path, read_whole).is_some_and(has_moves) {
            self.file(&path);
        }
    }

    fn file(&mut self, path: &Path) -> bool {
        path.exists() && self.disk.move_away(path, unused_name(&self.library_folder(), path))
    }
}

fn has_moves(record: Record) -> bool {
    record.children(NodeId::ROOT).next().is_some()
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
