//! What crosses the network. Only the first packet of a call, a search and a refusal of another
//! version are JSON, so that every version can tell which of the two is older.

use serde::{Deserialize, Serialize};

use super::keys::PublicKey;
use super::protocol::Trouble;

const VERSION: u64 = 2;
/// A longer packet is refused unread.
const MOST_BYTES: usize = 32 << 10;

const REPLY: u8 = 1;
const CONFIRMATION: u8 = 2;
const ENCRYPTED: u8 = 3;
const ADVERT: u8 = 4;

pub(super) enum Packet {
    /// The three messages of the handshake: the guest's, the host's and the guest's.
    Greeting(Vec<u8>),
    Reply(Vec<u8>),
    Confirmation(Vec<u8>),
    /// A message, with its number among those that its sender has sent since the handshake.
    Encrypted(u64, Vec<u8>),
    /// Asks open games, and the one with this id, for adverts that only this key can read.
    Seek(PublicKey, Option<String>),
    Advert(Vec<u8>),
    /// Says nothing but its version.
    Version,
}

pub(super) enum Unreadable {
    Garbage,
    Version(Trouble),
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Json {
    Greet { noise: Vec<u8> },
    Seek { key: PublicKey, game: Option<String> },
    Version,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    xiangqi: u64,
    #[serde(flatten)]
    body: T,
}

impl Packet {
    pub(super) fn into_bytes(self) -> Vec<u8> {
        let json =
            |body| serde_json::to_vec(&Versioned { xiangqi: VERSION, body }).unwrap_or_default();
        match self {
            Self::Greeting(noise) => json(Json::Greet { noise }),
            Self::Seek(key, game) => json(Json::Seek { key, game }),
            Self::Version => json(Json::Version),
            Self::Reply(noise) => [&[REPLY], &noise[..]].concat(),
            Self::Confirmation(noise) => [&[CONFIRMATION], &noise[..]].concat(),
            Self::Advert(noise) => [&[ADVERT], &noise[..]].concat(),
            Self::Encrypted(number, noise) => {
                [&[ENCRYPTED], &number.to_le_bytes()[..], &noise].concat()
            }
        }
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        match bytes {
            _ if bytes.len() > MOST_BYTES => Err(Unreadable::Garbage),
            [REPLY, noise @ ..] => Ok(Self::Reply(noise.into())),
            [CONFIRMATION, noise @ ..] => Ok(Self::Confirmation(noise.into())),
            [ADVERT, noise @ ..] => Ok(Self::Advert(noise.into())),
            [ENCRYPTED, rest @ ..] => {
                let (number, noise) = rest.split_first_chunk().ok_or(Unreadable::Garbage)?;
                Ok(Self::Encrypted(u64::from_le_bytes(*number), noise.into()))
            }
            _ => Self::read_json(bytes),
        }
    }

    fn read_json(bytes: &[u8]) -> Result<Self, Unreadable> {
        let packet: Versioned<serde_json::Value> =
            serde_json::from_slice(bytes).or(Err(Unreadable::Garbage))?;
        match packet.xiangqi {
            VERSION => {
                Ok(match serde_json::from_value(packet.body).or(Err(Unreadable::Garbage))? {
                    Json::Greet { noise } => Self::Greeting(noise),
                    Json::Seek { key, game } => Self::Seek(key, game),
                    Json::Version => Self::Version,
                })
            }
            ..VERSION => Err(Unreadable::Version(Trouble::OlderPeer)),
            _ => Err(Unreadable::Version(Trouble::NewerPeer)),
        }
    }
}
