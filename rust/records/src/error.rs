//! Why a file, or one game of it, cannot be read.

use std::fmt;

use crate::{Format, WarningKind, limits};

/// Why no game at all can be read from some bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum OpenError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file unpacks to more than the limit of {} MiB", limits::UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("the file is neither text nor a known record format (XQF, CBR, CBL)")]
    UnknownFormat,
    #[error("the {format} file is cut short or damaged in its header")]
    DamagedHeader { format: Format },
    #[error("no game found: there are no moves, tags or positions")]
    NoGames,
    #[error("no game found, and the text is damaged or in no known encoding")]
    UnknownEncoding,
}

impl OpenError {
    /// Whether reading the file again in another encoding may help. UTF-16 without a byte order
    /// mark looks like no text at all; for what really is none, [`previews`](crate::previews) is empty.
    pub fn is_about_encoding(&self) -> bool {
        matches!(self, Self::UnknownEncoding | Self::UnknownFormat)
    }
}

/// Why one game cannot be read. The games after it still can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct GameError {
    /// What is wrong.
    pub kind: WarningKind,
    /// The game's number in its file, from 1.
    pub game: usize,
    /// The line, from 1, in a text format.
    pub line: Option<usize>,
}

impl GameError {
    /// For the game of this number, which is not where it was looked for.
    pub fn absent(game: usize) -> Self {
        Self { kind: WarningKind::NotAGame, game, line: None }
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        write!(f, ": {}", self.kind)
    }
}
