//! Finding games. An advert is a hint where to call: only the handshake says who is there.

use serde::{Deserialize, Serialize};

use super::keys::{Keys, note_for};
use super::packet::Packet;
use super::protocol::{Terms, is_id, plain_name};

/// A game, as it answers a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advert {
    /// Tells it from other games.
    pub id: String,
    /// The host's name, while the game waits for a guest.
    pub name: String,
    /// The port that it listens on.
    pub port: u16,
    /// The base and the increment of its clock, in seconds.
    pub clock: Option<(u32, u32)>,
    /// The name of its rules; empty if the host does not say.
    #[serde(default)]
    pub rules: String,
}

/// Asks for adverts, which nobody else who hears them can read.
#[derive(Default)]
pub struct Seeker(Keys);

impl Seeker {
    /// The packet that asks for adverts: of open games, and of the `game` with that id.
    pub fn query(&self, game: Option<&str>) -> Vec<u8> {
        Packet::Seek(self.0.public, game.map(str::to_owned)).into_bytes()
    }

    /// Reads an answer to that.
    pub fn read(&self, bytes: &[u8]) -> Option<Advert> {
        let Ok(Packet::Advert(note)) = Packet::read(bytes) else { return None };
        let advert: Advert = serde_json::from_slice(&self.0.read_note(&note)?).ok()?;
        let is_sound = is_id(&advert.id) && advert.port > 0;
        is_sound.then(|| Advert { name: plain_name(&advert.name), ..advert })
    }
}

/// A game under way answers only those who name it, and tells them nothing but its port.
pub(super) fn answer(query: &[u8], terms: &Terms, is_open: bool, port: u16) -> Option<Vec<u8>> {
    let Ok(Packet::Seek(key, game)) = Packet::read(query) else { return None };
    let id = terms.id.clone();
    let advert = match is_open {
        true => Advert {
            id,
            name: terms.names[0].clone(),
            port,
            clock: terms.clock,
            rules: terms.rules.clone(),
        },
        false if game.as_ref() == Some(&id) => {
            Advert { id, name: String::new(), port, clock: None, rules: String::new() }
        }
        false => return None,
    };
    Some(Packet::Advert(note_for(&key, &serde_json::to_vec(&advert).ok()?)?).into_bytes())
}
