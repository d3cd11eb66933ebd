//! The record formats, one module each.

mod binary;
mod board;
mod cbf;
mod cbl;
mod cbr;
mod content;
pub(crate) mod dhtmlxq;
mod old_cbl;
pub(crate) mod text;
mod tree_order;
pub(crate) mod xqf;

use std::fmt;

pub(crate) use content::Content;

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// PGN, in any notation.
    Pgn,
    /// Moves as plain text, perhaps under lines such as `红方：…`.
    MoveList,
    /// The World Xiangqi Federation's text file.
    Wxf,
    /// Positions without moves.
    FenList,
    /// 象棋演播室.
    Xqf,
    /// 东萍 UBB, alone or inside a web page.
    DhtmlXq,
    /// One game of 象棋桥.
    Cbr,
    /// A library of 象棋桥.
    Cbl,
    /// The older, compressed library of 象棋桥.
    OldCbl,
    /// The XML of 象棋桥.
    Cbf,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pgn => "PGN",
            Self::MoveList => "move list",
            Self::Wxf => "WXF",
            Self::FenList => "FEN list",
            Self::Xqf => "XQF",
            Self::DhtmlXq => "DhtmlXQ",
            Self::Cbr => "CBR",
            Self::Cbl => "CBL",
            Self::OldCbl => "old CBL",
            Self::Cbf => "CBF",
        })
    }
}

/// All that a reader needs to go on from the end of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cursor {
    pub(crate) offset: usize,
    /// The lines, games or index slots passed, as the format has them.
    count: usize,
}

/// The offset of `mark`, which begins with a bracket, in either ASCII case.
fn find_mark(text: &str, mark: &str) -> Option<usize> {
    let (text, mark) = (text.as_bytes(), mark.as_bytes());
    memchr::memchr_iter(mark[0], text)
        .find(|&at| text[at..].get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark)))
}
