//! The record formats, one module each, and how to tell them apart.

pub(crate) mod text;

use std::fmt;

use crate::draft::Draft;
use crate::encoding::Text;
use crate::scanner::count_lines;
use crate::{Encoding, OpenError, WarningKind};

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
    /// The lines or index slots passed, as the format has them.
    count: usize,
}

/// A file, decoded or unpacked.
pub(crate) enum Content {
    Text(Format, Text),
}

impl Content {
    pub(crate) fn detect(bytes: Vec<u8>, encoding: Option<Encoding>) -> Result<Self, OpenError> {
        let text = Text::decode(bytes, encoding)?;
        Ok(Self::Text(text::classify(&text.content), text))
    }

    pub(crate) fn format(&self) -> Format {
        match self {
            Self::Text(format, _) => *format,
        }
    }

    pub(crate) fn encoding(&self) -> Encoding {
        match self {
            Self::Text(_, text) => text.encoding,
        }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Text(_, text) => text.content.len(),
        }
    }

    pub(crate) fn first(&self) -> Cursor {
        Cursor::default()
    }

    /// The next game at `cursor`, which is moved past it.
    pub(crate) fn read(&self, cursor: &mut Cursor) -> Option<Draft<'_>> {
        match self {
            Self::Text(format, text) => read_text(*format, text, cursor),
        }
    }
}

fn read_text<'a>(format: Format, text: &'a Text, cursor: &mut Cursor) -> Option<Draft<'a>> {
    let (rest, line) = (text.content.get(cursor.offset..)?, cursor.count + 1);
    let (mut draft, length) = text::read(rest, line, format)?;
    let game = &rest[..length];
    if let Some(offset) = text.first_doubt(game) {
        draft.line = Some(line + count_lines(&game[..offset]));
        draft.warn(WarningKind::UndecodableText, "");
    }
    *cursor = Cursor { offset: cursor.offset + length, count: cursor.count + count_lines(game) };
    Some(draft)
}
