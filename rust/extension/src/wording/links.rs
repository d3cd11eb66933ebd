//! Links and backups, in words.

use xiangqi_app::{Arrival, LinkError, RestoreError, SlowGameError};

use super::tr;

pub(crate) fn link_error(error: LinkError) -> String {
    match error {
        LinkError::TooLong => tr!("This game is too long for a link. Send it as a file."),
        LinkError::Damaged => tr!("This link is cut short or damaged. Ask for it again."),
        LinkError::Newer => tr!("This link needs a newer version of the app."),
    }
}

pub(crate) fn slow_game_error(error: SlowGameError) -> String {
    match error {
        SlowGameError::NotAGame => link_error(LinkError::Damaged),
        SlowGameError::Differs => {
            tr!("The moves in this link are not those that were played here.")
        }
    }
}

pub(crate) fn arrival(arrival: Arrival) -> Option<String> {
    match arrival {
        Arrival::InTurn => None,
        Arrival::Old => Some(tr!("That link has no new move. This is the game as it stands.")),
        Arrival::Ahead => Some(tr!("That link has moves of yours that were not made here.")),
    }
}

pub(crate) fn restore_error(error: RestoreError) -> String {
    match error {
        RestoreError::NotABackup => tr!("This file is not a backup, or it is cut short."),
        RestoreError::UnknownVersion(cause) => {
            tr!("The file could not be read ({cause}).", cause = cause)
        }
        RestoreError::UnpacksTooLarge => tr!("The file is too large to open."),
    }
}
