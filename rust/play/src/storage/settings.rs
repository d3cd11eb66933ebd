//! The player's preferences and last choices.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::Value;
use xiangqi_engine::Level;
use xiangqi_rules::{RuleSet, Side};

use super::document::Document;
use crate::game::choices::Choices;
use crate::game::clock::TimeControl;
use crate::game::handicap::handicap_start;
use crate::game::table::Player;

/// What a setting can be, with its default.
enum Kind {
    Flag(bool),
    Number(u64, RangeInclusive<u64>),
    /// The first is the default.
    Word(&'static [&'static str]),
    Text,
    Texts,
    /// `system`, or the locale of a translation, which only the front end can list.
    Language,
    Handicap,
}

const SHORT: RangeInclusive<u64> = 0..=u16::MAX as u64;
const SETTINGS: &[(&str, Kind)] = &[
    ("language", Kind::Language),
    ("notation", Kind::Word(&["auto", "chinese", "wxf", "iccs", "vietnamese"])),
    ("pieces", Kind::Word(&["characters", "simplified", "pictures"])),
    ("board", Kind::Word(&["wood", "paper", "contrast"])),
    ("coordinates", Kind::Flag(false)),
    ("appearance", Kind::Word(&["system", "light", "dark"])),
    ("text_size", Kind::Word(&["normal", "large", "largest"])),
    ("sound", Kind::Flag(true)),
    ("move_dots", Kind::Flag(true)),
    ("reduced_motion", Kind::Flag(false)),
    ("coach", Kind::Flag(false)),
    ("player_name", Kind::Text),
    ("explorer", Kind::Word(&["masters", "library"])),
    // The game at which each collection of compositions was left, and under `last` the collection.
    ("bookmarks", Kind::Texts),
    ("welcomed", Kind::Flag(false)),
    ("opponent", Kind::Word(&["computer", "matched", "full", "person", "engine"])),
    ("side", Kind::Word(&["red", "black", "random"])),
    ("level", Kind::Number(1, 1..=Level::STRONGEST.number() as u64)),
    ("handicap", Kind::Handicap),
    ("handicap_giver", Kind::Word(&["opponent", "me"])),
    ("friend_handicap", Kind::Handicap),
    ("friend_handicap_giver", Kind::Word(&["red", "black"])),
    ("rule_set", Kind::Word(&["standard", "capture"])),
    ("face_to_face", Kind::Flag(false)),
    ("clock_minutes", Kind::Number(0, SHORT)),
    // Between friends; 0 is as much as Red has.
    ("clock_minutes_black", Kind::Number(0, SHORT)),
    ("clock_increment", Kind::Number(5, SHORT)),
    ("friend_clock_minutes", Kind::Number(0, SHORT)),
    ("friend_clock_increment", Kind::Number(5, SHORT)),
    // A game that is hosted for another device.
    ("network_side", Kind::Word(&["red", "black", "random"])),
    ("network_handicap", Kind::Handicap),
    ("network_handicap_giver", Kind::Word(&["opponent", "me"])),
    ("network_rule_set", Kind::Word(&["standard", "capture"])),
    ("network_clock_minutes", Kind::Number(0, SHORT)),
    ("network_clock_increment", Kind::Number(5, SHORT)),
    ("flipped", Kind::Flag(false)),
    ("live_analysis", Kind::Flag(true)),
    ("editor_fen", Kind::Text),
    ("last_folder", Kind::Text),
    ("analyst", Kind::Word(&["computer", "engine"])),
    ("engine_path", Kind::Text),
    ("engine_name", Kind::Text),
    ("engine_options", Kind::Texts),
];

impl Kind {
    fn default(&self) -> Value {
        match self {
            Self::Flag(default) => (*default).into(),
            Self::Number(default, _) => (*default).into(),
            Self::Word(words) => words[0].into(),
            Self::Text => "".into(),
            Self::Texts => Document::new().into(),
            Self::Language => "system".into(),
            Self::Handicap => "none".into(),
        }
    }

    fn check(&self, name: &str, value: &Value) -> Result<(), String> {
        let is = |test: &dyn Fn(&str) -> bool| value.as_str().is_some_and(test);
        let (fits, wanted) = match self {
            Self::Flag(_) => (value.is_boolean(), "true or false".to_owned()),
            Self::Number(_, range) => (
                value.as_u64().is_some_and(|it| range.contains(&it)),
                format!("a whole number from {} to {}", range.start(), range.end()),
            ),
            Self::Word(words) => {
                (is(&|it| words.contains(&it)), format!("one of {}", words.join(", ")))
            }
            Self::Text => (value.is_string(), "text".to_owned()),
            Self::Texts => (
                value.as_object().is_some_and(|it| it.values().all(Value::is_string)),
                "texts by name".to_owned(),
            ),
            Self::Language => {
                (is(&|it| it == "system" || is_locale(it)), "system or a locale".to_owned())
            }
            Self::Handicap => {
                (is(&|it| handicap_start(it, Side::Red).is_some()), "a handicap".to_owned())
            }
        };
        fits.then_some(()).ok_or_else(|| format!("{name} is {value}, but must be {wanted}"))
    }
}

fn is_locale(text: &str) -> bool {
    let language = text.split('_').next().unwrap_or_default();
    (2..=3).contains(&language.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn kind(name: &str) -> Option<&'static Kind> {
    SETTINGS.iter().find(|setting| setting.0 == name).map(|setting| &setting.1)
}

/// The settings as their file has them. One that is missing or impossible reads as its default.
pub(super) struct Settings(pub(super) Document);

impl Settings {
    pub(super) fn get(&self, name: &str) -> Option<Value> {
        if name == "version" {
            return Some(1.into());
        }
        let kind = kind(name)?;
        let saved = self.0.get(name).filter(|value| kind.check(name, value).is_ok());
        Some(saved.cloned().unwrap_or_else(|| kind.default()))
    }

    /// Says whether that is a change.
    pub(super) fn set(&mut self, name: &str, value: Value) -> Result<bool, String> {
        kind(name).ok_or_else(|| format!("there is no setting {name:?}"))?.check(name, &value)?;
        Ok(self.0.insert(name.to_owned(), value.clone()) != Some(value))
    }

    pub(super) fn faults(&self) -> Vec<String> {
        self.0.iter().filter_map(|(name, value)| kind(name)?.check(name, value).err()).collect()
    }

    /// Against a friend the chooser is Red. Only friends play the capture rule or on unequal clocks.
    /// `matched` is the level at the player's rating, if there is one yet.
    pub(super) fn choices(&self, matched: Option<Level>) -> Choices {
        let level = match (self.text("opponent").as_str(), matched) {
            ("full", _) => Level::FULL,
            ("matched", Some(level)) => level,
            _ => Level::new(self.number("level") as u8).unwrap_or(Level::WEAKEST),
        };
        let opponent = match Player::from_name(&self.text("opponent")).unwrap_or(Player::Computer) {
            Player::Engine if self.text("engine_path").is_empty() => Player::Computer,
            chosen => chosen,
        };
        let against_engine = Choices {
            opponent,
            level,
            side: self.side("side"),
            rules: RuleSet::Standard,
            handicap: self.text("handicap"),
            gives_handicap: self.text("handicap_giver") == "me",
            control: self.clock("clock_minutes", "clock_increment"),
            opponents_time: None,
        };
        if opponent != Player::Person {
            return against_engine;
        }
        Choices {
            side: Some(Side::Red),
            rules: self.text("rule_set").parse().unwrap_or_default(),
            handicap: self.text("friend_handicap"),
            gives_handicap: self.text("friend_handicap_giver") == "red",
            control: self.clock("friend_clock_minutes", "friend_clock_increment"),
            opponents_time: self
                .seconds("clock_minutes_black")
                .map(|time| Duration::from_secs(time.into())),
            ..against_engine
        }
    }

    pub(super) fn network_choices(&self) -> Choices {
        Choices {
            opponent: Player::Script,
            level: Level::WEAKEST,
            side: self.side("network_side"),
            rules: self.text("network_rule_set").parse().unwrap_or_default(),
            handicap: self.text("network_handicap"),
            gives_handicap: self.text("network_handicap_giver") == "me",
            control: self.clock("network_clock_minutes", "network_clock_increment"),
            opponents_time: None,
        }
    }

    fn side(&self, name: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(&self.text(name)))
    }

    fn clock(&self, minutes: &str, increment: &str) -> Option<TimeControl> {
        Some(TimeControl { base: self.seconds(minutes)?, increment: self.number(increment) })
    }

    fn seconds(&self, minutes: &str) -> Option<u32> {
        Some(self.number(minutes) * 60).filter(|&seconds| seconds > 0)
    }

    fn text(&self, name: &str) -> String {
        self.get(name).as_ref().and_then(Value::as_str).unwrap_or_default().to_owned()
    }

    fn number(&self, name: &str) -> u32 {
        self.get(name).as_ref().and_then(Value::as_u64).unwrap_or_default() as u32
    }
}
