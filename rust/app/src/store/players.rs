//! The store's part in sharing a device: listing, switching and removing its players.

use std::fs;
use std::path::Path;

use serde_json::json;
use xiangqi_play::Job;

use super::Store;
use crate::settings::Settings;
use crate::storage::backlog::{Change, Content};
use crate::storage::document::{self, Document};
use crate::storage::names::{PLAYERS_NOTE, SETTINGS};
use crate::storage::players::PlayerId;
use crate::storage::slot::Slot;

/// A new player starts with these as they are, so as to be able to read the first screen.
const INHERITED_SETTINGS: [&str; 5] =
    ["language", "appearance", "text_size", "sound", "reduced_motion"];

/// One of a device's players, as a list shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerCard {
    /// What [`Store::switch_to`] takes.
    pub id: PlayerId,
    /// Empty if none was given.
    pub name: String,
    /// As [`Settings::face`].
    pub face: u8,
}

/// Why a player was not removed.
#[derive(Debug)]
pub enum RemovalError {
    /// It is the first player, or is playing in this or another running copy.
    InUse,
    /// The folder could not be erased.
    Disk(std::io::Error),
}

impl Store {
    /// Whose folder this is.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// Everyone on this device, in the order in which they were added.
    pub fn list_players(&self) -> Job<Vec<PlayerCard>> {
        let (device, queue) = (self.device.clone(), self.writer.queue());
        Job::start(move |_| {
            drop(queue.flush());
            PlayerId::all_in(&device).into_iter().map(|id| read_card(&device, id)).collect()
        })
    }

    /// Becomes the store of another player, who is also the one at the next start. What this
    /// player could not yet save is given up, so [`Self::flush`] first.
    pub fn switch_to(&mut self, player: PlayerId) {
        if player == self.player {
            return;
        }
        let cache = self.cache.take();
        *self = Self::open_for(&self.device, player);
        if let Some(cache) = cache {
            self.use_cache(&cache);
        }
        let note = Document::from_iter([("last".into(), player.to_string().into())]);
        let content = Content::new(Box::new(|| document::to_bytes(note)));
        self.writer.change(self.device.join(PLAYERS_NOTE), Change::Write(content));
    }

    /// Switches to a new player.
    pub fn add_player(&mut self, name: &str, face: u8) {
        let mut settings = self.saved_settings.clone();
        settings.retain(|name, _| INHERITED_SETTINGS.contains(&name.as_str()));
        settings.extend([("player_name".into(), json!(name)), ("face".into(), json!(face))]);
        self.switch_to(PlayerId::fresh());
        for (name, value) in settings {
            // One that was impossible in the other player's file is left at its default.
            _ = self.set_setting(&name, value);
        }
    }

    /// Erases another player's games, progress and settings for good.
    pub fn remove_player(&self, player: PlayerId) -> Job<Result<(), RemovalError>> {
        let folder = player.folder_in(&self.device);
        let index = self.cache.as_ref().map(|cache| super::cached_index(cache, player));
        let is_own = player == self.player;
        Job::start(move |_| {
            if is_own || player.is_first() || Slot::claim(&folder, |_| false).0.has_company {
                return Err(RemovalError::InUse);
            }
            if let Some(index) = index {
                _ = fs::remove_dir_all(index);
            }
            fs::remove_dir_all(folder).map_err(RemovalError::Disk)
        })
    }
}

fn read_card(device: &Path, id: PlayerId) -> PlayerCard {
    let bytes = fs::read(id.folder_in(device).join(SETTINGS)).unwrap_or_default();
    let (settings, _) = Settings::read(&document::parse(&bytes).unwrap_or_default());
    PlayerCard { id, name: settings.player_name, face: settings.face }
}
