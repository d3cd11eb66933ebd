//! What a reader had to leave out or guess, and where.

use std::fmt;

use xiangqi_rules::{Fault, FenError, Side};

use crate::{Encoding, MoveError, limits};

/// A flaw in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is wrong.
    pub kind: WarningKind,
    /// The game's number in its file, from 1.
    pub game: usize,
    /// The number of the move concerned, which Red's move and Black's reply share.
    pub move_number: Option<u32>,
    /// The line, from 1, in a text format.
    pub line: Option<usize>,
    /// The start of the offending text, or nothing.
    pub text: String,
}

/// The cause of a [`Warning`] or a [`GameError`](crate::GameError).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum WarningKind {
    #[error("{0}; it and the moves that follow from it are not played")]
    BadMove(MoveError),
    #[error("more than one piece fits and no later move decides; the front one is taken")]
    AmbiguousMove,
    #[error("the first move is {0}'s, although the FEN gives the turn to the other side")]
    OtherSideStarts(Side),
    #[error("no move can be played from the start position: {0}")]
    UnplayableStart(Fault),
    #[error("the start position cannot be read: {0}")]
    BadFen(FenError),
    #[error("the end of the FEN is not its move counters and is left out")]
    BadCounters,
    #[error("the start position is missing or damaged")]
    BadBoard,
    #[error("the text holds neither tags, a position nor a legal move")]
    NotAGame,
    #[error("this is not a move and is kept as a comment")]
    StrayText,
    #[error("this is not a complete tag and is left out")]
    BadTag,
    #[error("a comment is never closed")]
    UnclosedComment,
    #[error("the parentheses of a variation do not match")]
    UnbalancedVariation,
    #[error("a variation or comment belongs to no move of the game and is left out")]
    Unattached,
    #[error("some text is in no known encoding and may be wrong")]
    UndecodableText,
    #[error("the data is cut short or damaged")]
    Damaged,
    #[error("version {0} of this format is unknown")]
    UnknownVersion(u32),
    #[error("the game has more than the limit of {} moves", limits::MOVES)]
    TooManyMoves,
    #[error("variations nest deeper than the limit of {}", limits::NESTING)]
    TooDeep,
    #[error("the game has more than the limit of {} tags", limits::TAGS)]
    TooManyTags,
    #[error("the game has more than the limit of {} MiB of text", limits::TEXT_BYTES >> 20)]
    TooMuchText,
    #[error("{0} more warnings are not listed")]
    MoreWarnings(usize),
    #[error("the moves or the position here are not read as part of the game")]
    Unused,
    #[error("the text was read in the encoding {0}, which may be wrong")]
    UncertainEncoding(Encoding),
    #[error("moves are missing here, so no later move is played")]
    MissingMoves,
    #[error("this move number is out of order, so moves may be missing or repeated")]
    MisnumberedMove,
    #[error("the Variant tag names another game than Xiangqi: {0:?}")]
    OtherGame(String),
}

impl WarningKind {
    /// Whether reading the file again in another encoding may help.
    pub fn is_about_encoding(&self) -> bool {
        matches!(self, Self::UndecodableText | Self::UncertainEncoding(_))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}", self.game)?;
        if let Some(number) = self.move_number {
            write!(f, ", move {number}")?;
        }
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if !self.text.is_empty() {
            write!(f, ": \"{}\"", self.text)?;
        }
        write!(f, ": {}", self.kind)
    }
}

/// The warnings of one game, of which only the first are listed.
#[derive(Default)]
pub(crate) struct Warnings {
    listed: Vec<Warning>,
    unlisted: usize,
}

impl Warnings {
    const EXCERPT_CHARS: usize = 40;

    pub(crate) fn add(
        &mut self,
        kind: WarningKind,
        move_number: Option<u32>,
        line: Option<usize>,
        text: &str,
    ) {
        if self.listed.len() == limits::WARNINGS {
            self.unlisted += 1;
            return;
        }
        // Control characters from a file must not reach a terminal.
        let printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        let text = printable.take(Self::EXCERPT_CHARS).collect();
        self.listed.push(Warning { kind, game: 0, move_number, line, text });
    }

    pub(crate) fn first_line(&self) -> Option<usize> {
        self.listed.first()?.line
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.unlisted += other.unlisted;
        for warning in other.listed {
            self.add(warning.kind, warning.move_number, warning.line, &warning.text);
        }
    }

    pub(crate) fn finish(mut self, game: usize) -> Vec<Warning> {
        self.listed.sort_by_key(|warning| warning.line);
        if self.unlisted > 0 {
            let (kind, text) = (WarningKind::MoreWarnings(self.unlisted), String::new());
            self.listed.push(Warning { kind, game, move_number: None, line: None, text });
        }
        for warning in self.listed.iter_mut() {
            warning.game = game;
        }
        self.listed
    }
}
