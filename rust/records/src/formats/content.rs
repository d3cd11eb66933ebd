//! Tells a file's format from its bytes, and hands each game to that format's reader.

use super::cursor::Cursor;
use super::old_cbl::Library;
use super::{cbf, cbl, cbr, dhtmlxq, old_cbl, pfc, text, xqf};
use crate::draft::Draft;
use crate::edition::Edition;
use crate::scanner::count_lines;
use crate::text_file::TextFile;
use crate::{Encoding, Format, OpenError, WarningKind};

/// A file, decoded or unpacked.
pub(crate) enum Content {
    Text { format: Format, text: TextFile, is_web_page: bool },
    Xqf(Vec<u8>, Encoding),
    Cbr(Vec<u8>),
    Cbl(Vec<u8>),
    OldCbl(Library, Encoding),
}

impl Content {
    pub(crate) fn detect(bytes: Vec<u8>, forced: Option<Encoding>) -> Result<Self, OpenError> {
        let encoding = forced.unwrap_or(Encoding::GB18030);
        let (has_header, content) = if xqf::is_xqf(&bytes) {
            (xqf::has_header(&bytes), Self::Xqf(bytes, encoding))
        } else if bytes.starts_with(cbr::MAGIC) {
            (true, Self::Cbr(bytes))
        } else if bytes.starts_with(cbl::MAGIC) {
            (cbl::has_header(&bytes), Self::Cbl(bytes))
        } else if bytes.starts_with(old_cbl::MAGIC) {
            (true, Self::OldCbl(Library::unpack(&bytes)?, encoding))
        } else {
            (true, Self::from_text(TextFile::decode(bytes, forced)?)?)
        };
        let format = content.format();
        has_header.then_some(content).ok_or(OpenError::DamagedHeader { format })
    }

    /// Whether the bytes are in a format that is not text as a whole.
    pub(crate) fn is_binary_format(bytes: &[u8]) -> bool {
        xqf::is_xqf(bytes)
            || [cbr::MAGIC, cbl::MAGIC, old_cbl::MAGIC].iter().any(|magic| bytes.starts_with(magic))
    }

    fn from_text(text: TextFile) -> Result<Self, OpenError> {
        let content = &text.content;
        if is_binary(content) {
            return Err(OpenError::UnknownFormat);
        }
        let marks = [Format::Cbf, Format::DhtmlXq, Format::Pfc]
            .map(|format| (find_mark(content, format), format));
        let first_mark = marks
            .into_iter()
            .filter_map(|(offset, format)| Some((&content[..offset?], format)))
            .min_by_key(|(before, _)| before.len())
            .filter(|(before, _)| !text::quotes_what_follows(before));
        let (format, is_web_page) = match first_mark {
            Some((before, format)) => (format, dhtmlxq::is_page(before)),
            None => (text::classify(content), false),
        };
        Ok(Self::Text { format, text, is_web_page })
    }

    /// Why there is no game.
    pub(crate) fn lack(&self) -> OpenError {
        match self {
            Self::Text { text, .. } if text.may_be_misread() => OpenError::UnknownEncoding,
            _ => OpenError::NoGames,
        }
    }

    pub(crate) fn format(&self) -> Format {
        match self {
            Self::Text { format, .. } => *format,
            Self::Xqf(..) => Format::Xqf,
            Self::Cbr(_) => Format::Cbr,
            Self::Cbl(_) => Format::Cbl,
            Self::OldCbl(..) => Format::OldCbl,
        }
    }

    pub(crate) fn encoding(&self) -> Encoding {
        match self {
            Self::Text { text, .. } => text.encoding,
            Self::Xqf(_, encoding) | Self::OldCbl(_, encoding) => *encoding,
            Self::Cbr(_) | Self::Cbl(_) => Encoding::UTF_16LE,
        }
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Text { text, .. } => text.content.len(),
            Self::Xqf(bytes, _) | Self::Cbr(bytes) | Self::Cbl(bytes) => bytes.len(),
            Self::OldCbl(library, _) => library.bytes.len(),
        }
    }

    pub(crate) fn has_unread_text(&self) -> bool {
        let text = match self {
            Self::Xqf(..) => return false,
            // These have names, dates and more that are not read.
            Self::Cbr(_) | Self::Cbl(_) | Self::OldCbl(..) => return true,
            Self::Text { format: Format::Cbf | Format::Pfc, .. } => return true,
            Self::Text { text, .. } => &text.content,
        };
        let mut cursor = Cursor::default();
        while let Some(draft) = self.read(&mut cursor, Edition::Current) {
            if draft.has_skipped_text {
                return true;
            }
        }
        dhtmlxq::has_words(&text[cursor.offset..])
    }

    /// The next game at `cursor`, which is moved past it.
    pub(crate) fn read(&self, cursor: &mut Cursor, edition: Edition) -> Option<Draft<'_>> {
        // These files hold one game, so reading it moves the cursor to their end.
        let mut is_unread = || std::mem::replace(&mut cursor.offset, self.len()) == 0;
        match self {
            Self::Xqf(bytes, encoding) => {
                if is_unread() {
                    xqf::read(bytes, *encoding)
                } else {
                    None
                }
            }
            Self::Cbr(bytes) => is_unread().then(|| cbr::read(bytes)),
            Self::Cbl(bytes) => cbl::read(bytes, cursor),
            Self::OldCbl(library, encoding) => library.read(cursor, *encoding),
            Self::Text { format, text, is_web_page } => {
                read_text(text, *format, cursor, |rest, line| {
                    let (mut draft, length) = match format {
                        Format::Cbf => cbf::read(rest, line),
                        Format::Pfc => pfc::read(rest, line),
                        Format::DhtmlXq => dhtmlxq::read(rest, line, *is_web_page),
                        _ => return text::read(rest, line, *format, edition),
                    }?;
                    // A page spells out the moves of the game that it holds.
                    if !(*is_web_page && draft.has_moves()) {
                        warn_of_text_around(&mut draft, rest.split_at(length), line, *format);
                    }
                    Some((draft, length))
                })
            }
        }
    }
}

/// Where the first game begins, in a format that has a mark for it.
fn find_mark(text: &str, format: Format) -> Option<usize> {
    match format {
        Format::Cbf => cbf::find(text),
        Format::Pfc => pfc::find(text),
        _ => dhtmlxq::find(text),
    }
}

/// Reports moves before a marked game, and after the last one. `game` begins on `line`.
fn warn_of_text_around(
    draft: &mut Draft<'_>,
    (game, rest): (&str, &str),
    line: usize,
    format: Format,
) {
    let find = |text| match format {
        Format::DhtmlXq => dhtmlxq::find_content(text),
        _ => find_mark(text, format),
    };
    let before = (&game[..find(game).unwrap_or(0)], line);
    let after = find(rest).is_none().then(|| (rest, line + count_lines(game)));
    for (text, line) in [before].into_iter().chain(after) {
        if let Some((lines, unused)) = text::find_unused(text) {
            draft.warnings.add(WarningKind::Unused, None, Some(line + lines), unused);
        }
    }
}

/// Whether the start of a file has more control characters than text has.
fn is_binary(text: &str) -> bool {
    // Some programs pad a text file with zeros, and a comment may have been pasted from anywhere.
    let head = text[..text.floor_char_boundary(1 << 16)].trim_end_matches('\0');
    let outside = head.split_inclusive('}').map(|piece| match piece.rsplit_once('{') {
        Some((before, comment)) if comment.ends_with('}') => before,
        _ => piece,
    });
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    head.is_empty() || outside.flat_map(str::bytes).filter(is_control).count() > 2 + head.len() / 50
}

/// Runs a text format's reader, which returns a game and its length.
fn read_text<'a>(
    text: &'a TextFile,
    format: Format,
    cursor: &mut Cursor,
    read: impl FnOnce(&'a str, usize) -> Option<(Draft<'a>, usize)>,
) -> Option<Draft<'a>> {
    let (rest, line) = (text.content.get(cursor.offset..)?, cursor.count + 1);
    let (mut draft, length) = read(rest, line)?;
    let game = &rest[..length];
    text.report_doubts(&mut draft, format, game, line);
    *cursor = Cursor { offset: cursor.offset + length, count: cursor.count + count_lines(game) };
    Some(draft)
}
