//! What the two devices say to each other, as JSON inside the encrypted channel.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::deck::{Deck, Lift, Show, Shuffle};
use super::keys::Seal;
use super::role::Role;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Act {
    /// In ICCS, with the milliseconds that its player says it took.
    Move(String, u32),
    /// In Jieqi: the three steps of a [`Deck`]. A lift is a move, and has its milliseconds too.
    Shuffle(Shuffle),
    Lift(Lift, u32),
    Show(Show),
    Offer(Offer),
    Withdraw(Offer),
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
    /// Only in Jieqi. Other games' sheets stay as they were sealed by earlier releases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) deck: Option<Deck>,
}

/// An end that the moves do not show, with its loser.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Resigned(Role),
    Timeout(Role),
    Agreed,
}

/// All that a guest knows of its game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    pub(super) sheet: Sheet,
    /// The host's seal on the sheet. A game saved by protocol 1 has none at first.
    pub(super) hosts_seal: Option<Seal>,
    pub(super) wishes: VecDeque<Wish>,
    pub(super) last_number: u32,
}

/// A guest's memory under its own seal, for the host to keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Deposit {
    pub(super) memory: Memory,
    pub(super) seal: Seal,
}

impl Memory {
    /// Of two memories of one guest, the later has the greater.
    pub(super) fn age(&self) -> (u32, u32) {
        (self.sheet.revision, self.last_number)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Message {
    /// All that a guest ever sends. It has a deposit once it has a seat, and asks for the first of
    /// the wishes in that.
    Hello {
        name: String,
        code: Option<u8>,
        deposit: Option<Box<Deposit>>,
    },
    /// The host has yet to accept.
    Wait {
        name: String,
    },
    Refuse {
        why: Trouble,
    },
    /// With the milliseconds that this turn has taken, and a deposit that the guest has forgotten.
    State {
        sheet: Box<Sheet>,
        seal: Seal,
        spent: u32,
        deposit: Option<Box<Deposit>>,
    },
}

/// An id becomes part of a file's name.
pub(super) fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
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
