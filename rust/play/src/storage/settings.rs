//! The player's preferences and last choices, kept as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const VERSION: u64 = 1;

/// Settings that take one of a few words.
const WORDS: [(&str, &[&str]); 9] = [
    ("language", &["system", "en", "zh_CN", "zh_TW"]),
    ("notation", &["auto", "chinese", "wxf", "iccs"]),
    ("pieces", &["characters", "pictures"]),
    ("appearance", &["system", "light", "dark"]),
    ("opponent", &["computer", "person", "engine"]),
    ("side", &["red", "black", "random"]),
    ("rule_set", &["standard", "capture"]),
    ("handicap_giver", &["opponent", "me"]),
    ("analyst", &["computer", "engine"]),
];

/// Every setting. A file that lacks one gets its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    version: u64,
    language: String,
    notation: String,
    pieces: String,
    appearance: String,
    sound: bool,
    move_dots: bool,
    reduced_motion: bool,
    welcomed: bool,
    opponent: String,
    side: String,
    level: u8,
    handicap: String,
    handicap_giver: String,
    rule_set: String,
    face_to_face: bool,
    clock_minutes: u16,
    clock_increment: u16,
    flipped: bool,
    live_analysis: bool,
    editor_fen: String,
    analyst: String,
    engine_path: String,
    engine_name: String,
    engine_options: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: "system".into(),
            notation: "auto".into(),
            pieces: "characters".into(),
            appearance: "system".into(),
            sound: true,
            move_dots: true,
            reduced_motion: false,
            welcomed: false,
            opponent: "computer".into(),
            side: "red".into(),
            level: 1,
            handicap: "none".into(),
            handicap_giver: "opponent".into(),
            rule_set: "standard".into(),
            face_to_face: false,
            clock_minutes: 0,
            clock_increment: 5,
            flipped: false,
            live_analysis: true,
            editor_fen: String::new(),
            analyst: "computer".into(),
            engine_path: String::new(),
            engine_name: String::new(),
            engine_options: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, String> {
        parse_versioned::<Self>(bytes)?.checked()
    }

    pub(super) fn get(&self, name: &str) -> Option<Value> {
        serde_json::to_value(self).ok()?.get_mut(name).map(Value::take)
    }

    pub(super) fn with(&self, name: &str, value: Value) -> Result<Self, String> {
        let mut all = serde_json::to_value(self).map_err(|error| error.to_string())?;
        let place = all.get_mut(name).filter(|_| name != "version");
        *place.ok_or_else(|| format!("there is no setting {name:?}"))? = value;
        serde_json::from_value::<Self>(all).map_err(|error| format!("{name}: {error}"))?.checked()
    }

    fn checked(self) -> Result<Self, String> {
        for (name, words) in WORDS {
            if let Some(value) =
                self.get(name).filter(|value| !words.iter().any(|word| value == word))
            {
                return Err(format!("{name} is {value}, but must be one of {}", words.join(", ")));
            }
        }
        if xiangqi_engine::Level::new(self.level).is_none() {
            return Err(format!("there is no level {}", self.level));
        }
        if crate::game::handicap::handicap_start(&self.handicap, xiangqi_rules::Side::Red).is_none()
        {
            return Err(format!("there is no handicap {:?}", self.handicap));
        }
        Ok(self)
    }
}

/// The puzzles solved and the lessons finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    version: u64,
    #[serde(default)]
    pub(super) done: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, done: BTreeSet::new() }
    }
}

pub(super) fn parse_versioned<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    // Windows editors add a byte order mark.
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let value: Value = serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
    match value.get("version").and_then(Value::as_u64) {
        Some(VERSION) => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
        Some(other) => {
            Err(format!("it is of version {other}, and this app reads version {VERSION}"))
        }
        None => Err("it has no version".into()),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Vec<u8> {
    let mut json = serde_json::to_vec_pretty(value).unwrap_or_default();
    json.push(b'\n');
    json
}
