//! The tags in which the app keeps its own state. People never need to read them.

use xiangqi_records::Record;

use crate::identity::GAME_ID_TAG;

/// What resuming a game needs, beside `SaveVersion`.
const SAVED_STATE: [&str; 11] = [
    "Deal",
    "Assisted",
    "RedPlayer",
    "BlackPlayer",
    "Level",
    "Strength",
    "PlyCount",
    "GivenPlies",
    "Redo",
    "Clocks",
    "ClockHistory",
];

/// Leaves a game of the app with only the tags that people read.
pub fn strip_app_tags(record: &mut Record) {
    let tags = record.tags_mut();
    if tags.remove("SaveVersion").is_some() {
        for name in SAVED_STATE {
            tags.remove(name);
        }
    }
    if tags.get(GAME_ID_TAG).is_some_and(|id| id.parse::<crate::ids::Key>().is_ok()) {
        tags.remove(GAME_ID_TAG);
    }
}
