//! Trouble between two devices, in words.

use xiangqi_play::Trouble;

use super::tr;

pub(crate) fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::Declined => tr!("The host has declined."),
        Trouble::WrongCode => {
            tr!("That is not this game's code. Compare it with the host's screen.")
        }
        Trouble::Taken => tr!("That game already has two players."),
        Trouble::OlderPeer => {
            tr!("The other device has an older version of the app. It needs an update.")
        }
        Trouble::NewerPeer => {
            tr!("The other device has a newer version of the app. This one needs an update.")
        }
        _ => tr!("The other device sent an impossible game. Yours is kept as it was."),
    }
}
