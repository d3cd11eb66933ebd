//! The player's preferences and last choices.

mod bookmarks;
mod values;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use xiangqi_play::Handicap;

pub use self::bookmarks::{Bookmark, Bookmarks};
pub use self::values::*;

/// The fields of a JSON object.
type Document = serde_json::Map<String, Value>;

const USUAL_INCREMENT: u16 = 5;

/// Every setting, under the name that it has in `settings.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "a setting is documented where its name and type leave a doubt")]
pub struct Settings {
    pub language: Language,
    pub notation: NotationChoice,
    pub pieces: Pieces,
    pub board: BoardLook,
    pub coordinates: bool,
    pub appearance: Appearance,
    pub text_size: TextSize,
    pub sound: bool,
    pub move_dots: bool,
    pub reduced_motion: bool,
    /// Whether the coach warns of a blunder during a game.
    pub coach: bool,
    /// Whether lessons are read out by the system's voice.
    pub read_aloud: bool,
    pub player_name: String,
    /// The player's animal, numbered as the levels are. 0 is none.
    pub face: u8,
    /// Whether the questions of the first launch have been answered.
    pub welcomed: bool,

    /// At this board, whoever the opponent is.
    pub variant: GameChoice,
    pub opponent: Opponent,
    pub side: SideChoice,
    pub level: LevelChoice,
    pub handicap: Handicap,
    pub handicap_giver: Giver,
    pub computer_rule_set: Rules,
    /// 0 is no clock.
    pub clock_minutes: u16,
    pub clock_increment: u16,
    /// Whether Black is at the bottom in the game being played.
    pub flipped: bool,

    /// Between two friends at one board, as are the settings down to the network's.
    pub rule_set: Rules,
    pub face_to_face: bool,
    pub friend_handicap: Handicap,
    pub friend_handicap_giver: FriendGiver,
    pub friend_clock_minutes: u16,
    pub friend_clock_increment: u16,
    /// 0 is as much as Red has.
    pub clock_minutes_black: u16,

    /// In a game that is hosted for another device.
    pub network_variant: GameChoice,
    pub network_side: SideChoice,
    pub network_handicap: Handicap,
    pub network_handicap_giver: Giver,
    pub network_rule_set: Rules,
    pub network_clock_minutes: u16,
    pub network_clock_increment: u16,

    pub live_analysis: bool,
    pub analyst: AnalystChoice,
    pub explorer: ExplorerSource,
    /// Whether PGN that leaves the app has evaluations and arrows.
    pub share_marks: bool,
    pub paper: PaperSize,
    pub bookmarks: Bookmarks,
    pub editor_fen: String,
    /// The homework that the player is working on, with their tries, in the form in which it travels.
    pub homework: String,
    /// The pupils' results that were last marked, in that form, one to a line.
    pub marks: String,
    pub last_folder: String,
    pub engine_path: String,
    pub engine_name: String,
    pub engine_options: BTreeMap<String, String>,
}

impl Settings {
    /// The settings of a file, and what is wrong with each that keeps its first value instead.
    pub(crate) fn read(file: &Document) -> (Self, Vec<String>) {
        let mut settings = Self {
            sound: true,
            move_dots: true,
            live_analysis: true,
            share_marks: true,
            clock_increment: USUAL_INCREMENT,
            friend_clock_increment: USUAL_INCREMENT,
            network_clock_increment: USUAL_INCREMENT,
            ..Self::default()
        };
        let (known, mut faults) = (settings.to_document(), Vec::new());
        for (name, value) in file.iter().filter(|(name, _)| known.contains_key(*name)) {
            faults.extend(settings.set(name, value).err());
        }
        (settings, faults)
    }

    /// Changes one setting by its name, or says why it cannot have that value.
    pub(crate) fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let mut document = self.to_document();
        if document.insert(name.to_owned(), value.clone()).is_none() {
            return Err(format!("there is no setting {name:?}"));
        }
        *self = serde_json::from_value(document.into())
            .map_err(|error| format!("{name} cannot be {value}: {error}"))?;
        Ok(())
    }

    pub(crate) fn to_document(&self) -> Document {
        match serde_json::to_value(self) {
            Ok(Value::Object(document)) => document,
            _ => Document::new(),
        }
    }
}
