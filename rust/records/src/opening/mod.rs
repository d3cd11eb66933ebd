//! The openings of ECCO 2004, the Encyclopaedia of Chinese Chess Openings.

mod rules;

use std::sync::LazyLock;

use xiangqi_rules::{Move, Position};

use crate::Record;

/// No later move changes a game's opening.
const SETTLED_PLIES: usize = 18;

/// An opening's code and names. It goes by the order of the moves, and is the same in a mirror.
///
/// ```
/// use xiangqi_records::{Collection, Opening};
///
/// let collection = Collection::open("1. 炮二平五 马８进７ 2. 马二进三 马２进３")?;
/// let opening = Opening::of(&collection.games().next().unwrap()?.record).unwrap();
/// assert_eq!((opening.code(), opening.name("zh_CN")), ("C00", "中炮对屏风马"));
/// assert_eq!(opening.name("en"), "Central Cannon vs Screen Horses");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening(&'static str);

impl Opening {
    /// All 260, in the order of their codes.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Opening>> =
            LazyLock::new(|| include_str!("names.tsv").lines().skip(1).map(Opening).collect());
        &ALL
    }

    /// The opening with a code like `C37`.
    pub fn with_code(code: &str) -> Option<Self> {
        Self::all()
            .binary_search_by_key(&code, |opening| opening.code())
            .ok()
            .map(|at| Self::all()[at])
    }

    /// The opening of the main line, if that has a move and begins at the usual start.
    pub fn of(record: &Record) -> Option<Self> {
        let moves = record.main_line().filter_map(|node| record.move_at(node));
        Self::after(&record.start_position().ok()?, moves)
    }

    /// The same for any legal `moves`.
    pub fn after(start: &Position, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        let moves: Vec<_> = moves.into_iter().take(SETTLED_PLIES).collect();
        let code = start.repeats(&Position::default()).then(|| rules::code_of(&moves));
        Self::with_code(code??)
    }

    /// A letter from A to E and two digits.
    pub fn code(self) -> &'static str {
        self.column(0)
    }

    /// The name for a locale: `zh_CN`, `zh_TW` or `vi`, and in English for any other.
    pub fn name(self, locale: &str) -> &'static str {
        self.column(match locale {
            "zh_TW" | "zh_HK" | "zh_MO" => 2,
            _ if locale.starts_with("zh_Hant") => 2,
            _ if locale.starts_with("zh") => 1,
            _ if locale.starts_with("vi") => 4,
            _ => 3,
        })
    }

    fn column(self, index: usize) -> &'static str {
        self.0.split('\t').nth(index).unwrap_or_default()
    }
}
