//! How a printout looks.

use xiangqi_records::Notation;

use crate::Language;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// How a printout looks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// Stands at the top of each page.
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// The language of the headings, which also chooses the script of the pieces.
    pub language: Language,
    /// How moves are named. The diagrams label their files to match.
    pub notation: Notation,
    /// Whether pieces show the notation's letters, for those who cannot read the characters.
    pub has_letters: bool,
}
