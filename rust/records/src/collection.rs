//! The games of one file, read one at a time.

use crate::edition::Edition;
use crate::formats::{Content, Cursor};
use crate::numbering::former_numbers;
use crate::replay::replay;
use crate::{Encoding, Format, GameError, OpenError, Record, Warning, WarningKind, limits};

/// The content of a file or a clipboard, with its format and encoding told from the bytes.
pub struct Collection {
    content: Content,
}

/// Where a game is in its [`Collection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bookmark {
    cursor: Cursor,
    number: usize,
}

impl Bookmark {
    /// The game's number in its file, from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// Numbers to store it by, which hold for the same file and the same version of this crate.
    pub fn to_parts(self) -> [usize; 3] {
        [self.number, self.cursor.offset, self.cursor.count]
    }

    /// The bookmark that gave these [`Self::to_parts`].
    pub fn from_parts([number, offset, count]: [usize; 3]) -> Self {
        // No file has more of anything than it has bytes, so counting on cannot overflow.
        let [number, offset, count] =
            [number, offset, count].map(|part| part.min(limits::FILE_BYTES));
        Self { cursor: Cursor { offset, count }, number }
    }
}

/// One game of a [`Collection`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The game, as far as it is legal.
    pub record: Record,
    /// What had to be left out or guessed.
    pub warnings: Vec<Warning>,
    /// For reading this game again with [`Collection::game`].
    pub bookmark: Bookmark,
}

impl Collection {
    /// Takes over `bytes`, which must hold at least one game.
    pub fn open(bytes: impl Into<Vec<u8>>) -> Result<Self, OpenError> {
        Self::open_as(bytes, None)
    }

    /// Like [`Self::open`], but text is taken to be in `encoding` if one is given.
    pub fn open_as(
        bytes: impl Into<Vec<u8>>,
        encoding: Option<Encoding>,
    ) -> Result<Self, OpenError> {
        let bytes = bytes.into();
        match bytes.len() {
            0 => return Err(OpenError::Empty),
            length if length > limits::FILE_BYTES => return Err(OpenError::TooLarge),
            _ => {}
        }
        let content = Content::detect(bytes, encoding)?;
        content.read(&mut Cursor::default(), Edition::Current).ok_or_else(|| content.lack())?;
        Ok(Self { content })
    }

    /// The format of the file.
    pub fn format(&self) -> Format {
        self.content.format()
    }

    /// The encoding of the file's text.
    pub fn encoding(&self) -> Encoding {
        self.content.encoding()
    }

    /// Every game in turn, each read only when asked for. An error concerns one game alone.
    pub fn games(&self) -> Games<'_> {
        Games { collection: self, next: Bookmark { cursor: Cursor::default(), number: 1 } }
    }

    /// Reads one game again without reading the others.
    pub fn game(&self, bookmark: Bookmark) -> Result<Entry, GameError> {
        let absent = GameError::absent(bookmark.number);
        Games { collection: self, next: bookmark }.next().unwrap_or(Err(absent))
    }

    /// Whether the file may hold text that is in no game and gave no warning: a title, a footer, a
    /// web page, or a field that has no tag. This reads the file once more.
    pub fn has_unread_text(&self) -> bool {
        self.content.has_unread_text()
    }

    /// For each game in turn, the number that the release `edition` gave it, or nothing if it found
    /// no game there. Games that it ran together share a number. This reads the file twice.
    pub fn former_numbers(&self, edition: Edition) -> Vec<Option<usize>> {
        former_numbers(&self.content, edition)
    }
}

impl std::fmt::Debug for Collection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Collection({}, {})", self.format(), self.encoding())
    }
}

/// The iterator of [`Collection::games`].
#[derive(Clone, Debug)]
pub struct Games<'a> {
    collection: &'a Collection,
    next: Bookmark,
}

impl Games<'_> {
    /// The fraction of the file that has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.next.cursor.offset as f64 / self.collection.content.len().max(1) as f64).min(1.0)
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Entry, GameError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (bookmark, game) = (self.next, self.next.number);
        let Some(mut draft) = self.collection.content.read(&mut self.next.cursor, Edition::Current)
        else {
            self.next.cursor.offset = self.collection.content.len();
            return None;
        };
        self.next.number += 1;
        if let Some((kind, line)) = draft.failure.take() {
            return Some(Err(GameError { kind, game, line }));
        }
        let is_doubtful = draft.is_doubtful;
        let (record, warnings) = replay(draft);
        let warnings = warnings.finish(game);
        if is_doubtful && record.move_count() == 0 {
            let line = warnings.first().and_then(|warning| warning.line);
            return Some(Err(GameError { kind: WarningKind::NotAGame, game, line }));
        }
        Some(Ok(Entry { record, warnings, bookmark }))
    }
}
