//! The people who share a device, for scripts.

use godot::prelude::*;
use xiangqi_app::{MOST_PLAYERS, PlayerCard, PlayerId, RemovalError};

use super::storage::XiangqiStorage;
use crate::convert::{result_classes, string};
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

result_classes! {
    /// One of a device's players.
    XiangqiPlayer {
        /// What `XiangqiPlayers.switch_to` takes.
        id: GString,
        /// Empty if none was given.
        name: GString,
        /// The setting `face`.
        face: i64,
        /// Whether the storage is this player's now.
        is_present: bool,
        /// The first player and the present one cannot be removed.
        is_removable: bool,
    }
}

/// The players of a `XiangqiStorage`, each with their own settings, progress, games and library.
///
/// After a switch the storage, and the settings and progress that were opened on it, are the other
/// player's. Free its games, studies and databases before, and wait until it is saved.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiPlayers;

#[godot_api]
impl XiangqiPlayers {
    /// How many players a device can have.
    #[constant]
    const MOST: i64 = MOST_PLAYERS as i64;

    /// Gives an array with each `XiangqiPlayer`.
    #[func]
    fn list(saves: Gd<XiangqiStorage>) -> Gd<XiangqiTask> {
        let store = &saves.bind().store;
        let present = store.player();
        let describe = move |card: PlayerCard| XiangqiPlayer {
            id: string(card.id),
            name: string(card.name),
            face: card.face.into(),
            is_present: card.id == present,
            is_removable: card.id != present && !card.id.is_first(),
        };
        XiangqiTask::of(store.list_players(), move |cards| {
            Ok(Array::from_iter(cards.into_iter().map(describe).map(Gd::from_object)))
        })
    }

    /// Switches to one of those.
    #[func]
    fn switch_to(mut saves: Gd<XiangqiStorage>, player: Gd<XiangqiPlayer>) {
        saves.bind_mut().store.switch_to(id_of(&player));
    }

    /// Switches to a new player.
    #[func]
    fn add(mut saves: Gd<XiangqiStorage>, name: GString, face: i64) {
        saves.bind_mut().store.add_player(&name.to_string(), face.try_into().unwrap_or(0));
    }

    /// Erases all that a player has, for good. The task's result is true.
    #[func]
    fn remove(saves: Gd<XiangqiStorage>, player: Gd<XiangqiPlayer>) -> Gd<XiangqiTask> {
        XiangqiTask::of(saves.bind().store.remove_player(id_of(&player)), |removed| match removed {
            Ok(()) => Ok(true),
            Err(RemovalError::InUse) => Err(tr!("That player is playing in another window.")),
            Err(RemovalError::Disk(cause)) => Err(wording::not_written(cause)),
        })
    }
}

fn id_of(player: &Gd<XiangqiPlayer>) -> PlayerId {
    PlayerId::parse(&player.bind().id.to_string()).unwrap_or_default()
}
