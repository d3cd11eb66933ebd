//! One thing that a pupil did, and the tab-separated fields that it is saved as.

use serde::de::value::{self, SeqDeserializer};
use serde::{Deserialize, Serialize};
use xiangqi_rules::{Move, Position};

/// How a puzzle went.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Solve {
    /// A wrong move was made.
    Failed,
    /// It was solved with a hint.
    Hinted,
    /// It was solved at the first try, alone.
    Clean,
}

/// One line of a journal. No text in it may hold a tab.
// An entry is saved as its kind and then its fields in order, so add new fields only at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
#[expect(
    clippy::large_enum_variant,
    reason = "only mistakes are kept, and they are the large ones"
)]
pub enum JournalEntry {
    /// A rated game against the computer at a `strength`, which earned 0, 1 or 2 `half_points`. Only
    /// the first result of the game `id` counts, unless that is empty.
    Game {
        #[serde(with = "as_text")]
        strength: f64,
        #[serde(with = "as_text")]
        half_points: u8,
        #[serde(default)]
        id: String,
    },
    /// A try at the puzzle `id`, with its `rating` and its `themes` between spaces.
    Puzzle {
        id: String,
        solve: Solve,
        #[serde(with = "as_text")]
        rating: u32,
        themes: String,
    },
    /// The puzzle of the `day`, counted from 1970, was solved.
    Daily {
        #[serde(with = "as_text")]
        day: i64,
    },
    /// Something was practised or played on the `day`.
    Practice {
        #[serde(with = "as_text")]
        day: i64,
    },
    /// The card `id`, a mistake or a move of a repertoire, was asked for.
    Recall {
        id: String,
        #[serde(with = "as_text")]
        is_known: bool,
    },
    /// In `position` the pupil `played` a mistake, where `best` was right.
    Mistake {
        #[serde(with = "as_text")]
        position: Position,
        #[serde(with = "as_text")]
        played: Move,
        #[serde(with = "as_text")]
        best: Move,
    },
    /// The mistake with the card `id` belongs to the `topic` of this name.
    Topic { id: String, topic: String },
    /// The card `id` is a move of the repertoire that the library has as `game`, drilled as `side`. With
    /// an empty `game` it is no longer in any.
    Repertoire { id: String, game: String, side: String },
    /// A try at the composition `id`, which is its FEN. Its `goal` and its solution's `line`, in ICCS
    /// between spaces, let it come back without its book.
    Composition { id: String, solve: Solve, goal: String, line: String },
}

impl JournalEntry {
    /// The card that a mistake in `position` is recalled by.
    pub fn mistake_id(position: &Position) -> String {
        format!("mistake {}", position.to_string().split(" - ").next().unwrap_or_default())
    }

    /// None if the fields are damaged, or of a kind that a later version added.
    pub(super) fn from_fields(fields: &[&str]) -> Option<Self> {
        let fields = SeqDeserializer::<_, value::Error>::new(fields.iter().copied());
        Self::deserialize(fields).ok().filter(Self::is_possible)
    }

    pub(super) fn to_line(&self) -> String {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(b'\t')
            .quote_style(csv::QuoteStyle::Never)
            .has_headers(false)
            .from_writer(Vec::new());
        writer.serialize(self).expect("every field is text, and memory takes any write");
        let bytes = writer.into_inner().unwrap_or_default();
        String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned()
    }

    fn is_possible(&self) -> bool {
        match self {
            Self::Game { strength, half_points, .. } => {
                (1.0..=12.0).contains(strength) && *half_points <= 2
            }
            Self::Puzzle { rating, .. } => *rating < 5000,
            Self::Mistake { position, played, best } => {
                position.is_legal(*played) && position.is_legal(*best)
            }
            Self::Daily { .. }
            | Self::Practice { .. }
            | Self::Recall { .. }
            | Self::Repertoire { .. }
            | Self::Composition { .. }
            | Self::Topic { .. } => true,
        }
    }
}

/// Saves a field by its `Display`, and reads it by its `FromStr`.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(super) fn serialize<S: Serializer>(
        value: &impl Display,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub(super) fn deserialize<'a, T: FromStr<Err: Display>, D: Deserializer<'a>>(
        field: D,
    ) -> Result<T, D::Error> {
        String::deserialize(field)?.parse().map_err(de::Error::custom)
    }
}
