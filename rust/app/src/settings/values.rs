//! What the settings can be.

use serde::{Deserialize, Serialize};
use xiangqi_engine::Level;

/// Enums that are saved as lower-case words. The first word is the default.
macro_rules! words {
    ($($(#[$doc:meta])* $name:ident: $first:ident $(| $other:ident)*;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[expect(missing_docs, reason = "the words speak for themselves")]
        pub enum $name {
            #[default]
            $first,
            $($other,)*
        }
    )*};
}

words! {
    /// How moves are named. `Auto` follows the language.
    NotationChoice: Auto | Chinese | Wxf | Iccs | Vietnamese;
    /// The faces of the stones.
    Pieces: Characters | Simplified | Pictures;
    /// The board under them.
    BoardLook: Wood | Paper | Contrast;
    /// The colours of the screens.
    Appearance: System | Light | Dark;
    /// The size of the screens' text.
    TextSize: Normal | Large | Largest;
    /// Who the next game is against. `Matched` and `Full` are the computer at the player's rating and
    /// at its best, and `Engine` is an outside one.
    Opponent: Computer | Matched | Full | Person | Engine;
    /// The side that the player takes.
    SideChoice: Red | Black | Random;
    /// Who gives a handicap.
    Giver: Opponent | Me;
    /// Who gives a handicap between two friends.
    FriendGiver: Red | Black;
    /// Ordinary Xiangqi, or Jieqi, which has rules of its own and no handicap.
    GameChoice: Xiangqi | Jieqi;
    /// The world federation's rules, the children's, or the Chinese national ones.
    Rules: Standard | Capture | Chinese;
    /// Whether the built-in engine or an outside one analyses.
    AnalystChoice: Computer | Engine;
    /// Whose games the explorer counts.
    ExplorerSource: Masters | Library;
    /// What is printed on.
    PaperSize: A4 | Letter;
}

/// One of the computer's twelve levels, saved as its number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct LevelChoice(pub Level);

impl Default for LevelChoice {
    fn default() -> Self {
        Self(Level::WEAKEST)
    }
}

impl TryFrom<u8> for LevelChoice {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Level::new(number).map(Self).ok_or_else(|| format!("expected 1 to {}", Level::STRONGEST))
    }
}

impl From<LevelChoice> for u8 {
    fn from(choice: LevelChoice) -> Self {
        choice.0.number()
    }
}

/// `system`, or the locale of a translation. Only the front end knows which of those there are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Language(String);

impl Default for Language {
    fn default() -> Self {
        Self("system".into())
    }
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let language = text.split('_').next().unwrap_or_default();
        let is_locale = (2..=3).contains(&language.len())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if is_locale || text == "system" {
            Ok(Self(text))
        } else {
            Err("expected system or a locale")
        }
    }
}
