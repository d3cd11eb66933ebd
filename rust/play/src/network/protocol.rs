//! What is sent: one JSON object a packet, with the protocol's version under `xiangqi`.

use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;
/// A longer packet is refused unread.
pub(super) const MOST_BYTES: usize = 16 << 10;
const LONGEST_NAME: usize = 24;

/// Something that one player asks and the other must agree to.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Offer {
    /// To end the game as a draw.
    Draw,
    /// To go back to the asker's last move.
    Undo,
    /// To play again.
    Rematch,
}

/// Why a guest does not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Trouble {
    /// The host said no.
    Declined,
    /// The code is not the host's.
    WrongCode,
    /// The seat is someone else's.
    Taken,
    /// The other device speaks an earlier version of the protocol.
    OlderPeer,
    /// It speaks a later one.
    NewerPeer,
    /// The host sent a game that cannot have come from the one before.
    Inconsistent,
}

/// The host or the guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Host,
    Guest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Act {
    /// In ICCS, with the milliseconds that its player says it took.
    Move(String, u32),
    Offer(Offer),
    Answer(Offer, bool),
    Resign,
    Leave,
}

/// A guest's act, which holds only for the round and the position that it was made in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wish {
    pub(super) number: u32,
    pub(super) round: u32,
    pub(super) turn: u32,
    pub(super) act: Act,
}

/// What stays the same for all of a session's games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub(super) id: String,
    /// The host's, then the guest's.
    pub(super) names: [String; 2],
    pub(super) start: String,
    pub(super) rules: String,
    /// The base and the increment, in seconds.
    pub(super) clock: Option<(u32, u32)>,
    /// In the first game.
    pub(super) host_is_red: bool,
}

/// A ledger as it is sent and saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sheet {
    pub(super) terms: Terms,
    /// Counts every change.
    pub(super) revision: u32,
    /// Counts the games.
    pub(super) round: u32,
    /// Counts the changes of position.
    pub(super) turn: u32,
    /// The number of the guest's last wish that was granted or refused.
    pub(super) heard: u32,
    pub(super) moves: String,
    /// Red's and Black's milliseconds when this turn began.
    pub(super) times: [u64; 2],
    pub(super) verdict: Option<Verdict>,
    pub(super) offer: Option<(Offer, Role)>,
    /// Whether the last offer was accepted.
    pub(super) was_accepted: bool,
    pub(super) left: Option<Role>,
}

/// An end that the moves do not show, with its loser.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Resigned(Role),
    Timeout(Role),
    Agreed,
}

/// A game that waits for a guest, as it answers a search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advert {
    /// Tells it from other games.
    pub id: String,
    /// The host's name.
    pub name: String,
    /// The port that it listens on.
    pub port: u16,
    /// The base and the increment of its clock, in seconds.
    pub clock: Option<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Message {
    /// All that a guest ever sends. `game` is the id of the one that it has a seat in.
    Hello {
        name: String,
        token: String,
        code: Option<u8>,
        game: Option<String>,
        wish: Option<Wish>,
    },
    /// The host has yet to accept.
    Wait {
        name: String,
    },
    Refuse {
        why: Trouble,
    },
    /// With the milliseconds that this turn has taken.
    State {
        sheet: Box<Sheet>,
        spent: u32,
    },
    /// Asks open games, and the one with this id, for their adverts.
    Seek {
        game: Option<String>,
    },
    Advert(Advert),
}

pub(super) enum Unreadable {
    Garbage,
    Version(Trouble),
}

#[derive(Serialize, Deserialize)]
struct Packet<T> {
    xiangqi: u64,
    #[serde(flatten)]
    body: T,
}

impl Message {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&Packet { xiangqi: VERSION, body: self }).unwrap_or_default()
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let bytes = Some(bytes).filter(|it| it.len() <= MOST_BYTES).ok_or(Unreadable::Garbage)?;
        let packet: Packet<serde_json::Value> =
            serde_json::from_slice(bytes).or(Err(Unreadable::Garbage))?;
        match packet.xiangqi {
            VERSION => serde_json::from_value(packet.body).or(Err(Unreadable::Garbage)),
            ..VERSION => Err(Unreadable::Version(Trouble::OlderPeer)),
            _ => Err(Unreadable::Version(Trouble::NewerPeer)),
        }
    }
}

impl Advert {
    /// The packet that asks for adverts: of open games, and of the `game` with that id.
    pub fn query(game: Option<&str>) -> Vec<u8> {
        Message::Seek { game: game.map(str::to_owned) }.to_bytes()
    }

    /// Reads an answer to that.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let Ok(Message::Advert(it)) = Message::read(bytes) else { return None };
        (is_id(&it.id) && it.port > 0).then(|| Self { name: plain_name(&it.name), ..it })
    }
}

/// An id becomes part of a file's name.
pub(super) fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_alphanumeric())
}

/// One short line, without the characters that hide or reorder text.
pub(super) fn plain_name(name: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let shown: String = name.chars().map(|c| if is_hidden(c) { ' ' } else { c }).collect();
    let words = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().take(LONGEST_NAME).collect::<String>().trim_end().to_owned()
}
