//! Opening the app's folder, and tidying up after the copies of the app that have ended.

use std::path::{Path, PathBuf};
use std::time::Duration;

use xiangqi_learn::Progress;
use xiangqi_library::Edits;
use xiangqi_play::Session;

use super::Store;
use crate::playing::rating::final_result;
use crate::settings::Settings;
use crate::storage::backlog::Change;
use crate::storage::document;
use crate::storage::files::remove_unfinished_writes;
use crate::storage::names::{GAME, LIBRARY, NETWORK, PLAYERS_NOTE, PROGRESS, SETTINGS};
use crate::storage::notice::Notice;
use crate::storage::players::PlayerId;
use crate::storage::saved_game::SavedGame;
use crate::storage::slot::Slot;
use crate::storage::writer::Writer;

/// Another running copy has finished any write that it began this long ago.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

impl Store {
    /// Opens the app's folder for whoever played last, beside any other running copies of the app.
    pub fn open(device: impl Into<PathBuf>) -> Self {
        let device = device.into();
        Self::open_for(&device, PlayerId::last_in(&device))
    }

    pub(super) fn open_for(device: &Path, player: PlayerId) -> Self {
        let root = player.folder_in(device);
        let is_under_way = |bytes: &[u8]| {
            SavedGame::read(bytes).is_ok_and(|game| game.is_begun() && !game.is_over())
        };
        let (slot, abandoned) = Slot::claim(&root, is_under_way);
        let age = if slot.has_company { LONGEST_WRITE } else { Duration::ZERO };
        remove_unfinished_writes(&root, age, |name| {
            [SETTINGS, PROGRESS, PLAYERS_NOTE].contains(&name)
        });
        remove_unfinished_writes(&root.join(LIBRARY), age, |_| true);
        let writer = Writer::new(root.clone());
        let saved_settings = writer.read(&root.join(SETTINGS), document::parse).unwrap_or_default();
        let (settings, faults) = Settings::read(&saved_settings);
        writer.queue().tell(faults.into_iter().map(Notice::BadSetting));
        let mut store = Self {
            edits: Edits::new(root.join(LIBRARY)),
            game: writer.read(&slot.folder.join(GAME), SavedGame::read),
            device: device.to_owned(),
            player,
            root,
            cache: None,
            writer,
            slot,
            settings,
            saved_settings,
            progress: Progress::default(),
            filed_result: None,
            last_study: None,
        };
        store.read_progress();
        store.file_former_draft(&store.slot.folder);
        store.read_last_study();
        if store.game.as_ref().is_some_and(SavedGame::is_over) {
            store.give_up_game();
        }
        for slot in abandoned {
            store.tidy_up(&slot.folder);
        }
        store.flush();
        store
    }

    /// Files what a copy that has ended left in its folder.
    fn tidy_up(&mut self, slot: &Path) {
        // Nobody chose to leave this game, so it can be finished as a rated one.
        if let Some(game) = self.writer.read(&slot.join(GAME), SavedGame::read) {
            self.file(&slot.join(GAME), &game, final_result);
        }
        self.file_former_draft(slot);
        // This copy resumes a game with another device if it has none of its own. Otherwise the game
        // is filed, and waits for the next copy that starts.
        let (left, own) = (slot.join(NETWORK), self.network_file());
        if !own.exists() {
            self.writer.change(left, Change::MoveTo(own));
        } else if let Some(session) = self.writer.read(&left, Session::resume) {
            self.file_network_game(&session, None);
        }
        // The folder's lock is let go next.
        self.flush();
    }
}
