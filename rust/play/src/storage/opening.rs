//! Opening the app's folder, and tidying up after the copies of the app that have ended.

use std::path::PathBuf;
use std::time::Duration;

use xiangqi_library::Edits;

use super::document;
use super::files::remove_unfinished_writes;
use super::games::holds_begun_game;
use super::names::{PROGRESS, SETTINGS};
use super::progress::Progress;
use super::settings::Settings;
use super::slot::Slot;
use super::store::Store;
use super::writer::Writer;
use crate::game::table::Table;

/// Another running copy has finished any write that it began this long ago.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

impl Store {
    /// Opens the folder, beside any other running copies of the app.
    pub fn open(root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        let (slot, abandoned) = Slot::claim(&root, holds_begun_game);
        let age = if slot.has_company { LONGEST_WRITE } else { Duration::ZERO };
        remove_unfinished_writes(&root, age, |name| [SETTINGS, PROGRESS].contains(&name));
        let writer = Writer::new(root.clone());
        let settings =
            Settings(writer.read(&root.join(SETTINGS), document::parse).unwrap_or_default());
        let mut store = Self {
            edits: Edits::new(root.join("library")),
            root,
            writer,
            slot,
            settings,
            progress: Progress::default(),
            noted_study: None,
            filed_result: None,
        };
        store.read_progress();
        remove_unfinished_writes(&store.library_folder(), age, |_| true);
        store.file_former_draft(&store.slot.folder);
        for slot in abandoned {
            // Nobody chose to leave these games, so they can be finished as rated ones.
            store.file_game_in(&slot.folder, Table::rated_result);
            store.file_former_draft(&slot.folder);
            store.adopt_network_game(&slot.folder);
            store.flush();
        }
        store
    }
}
