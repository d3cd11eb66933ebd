//! A record in the fragment of an address, which browsers send to no server.
//!
//! The fragment is `xq1-KIND-DATA`, where the data is PGN, packed by zlib and written in base 32.
//! Letters and digits come through every chat program whole, and make the smallest QR codes.

use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use xiangqi_library::strip_app_tags;
use xiangqi_records::{Collection, Encoding, Notation, Record, Target};

/// The most characters of data in a link.
pub const LONGEST_LINK: usize = 30_000;
/// The most bytes of PGN that they may unpack to.
const LARGEST_RECORD: usize = 256 << 10;
const MARK: &str = "#xq";
const VERSION: &str = "1";

/// What the receiver is to do with a link's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum LinkKind {
    /// Look at the game or the position.
    Game,
    /// Solve its start.
    Puzzle,
    /// Answer its last move.
    Move,
}

/// Why a link cannot be made or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It is past [`LONGEST_LINK`], or unpacks to too much.
    TooLong,
    /// A part of it is missing or changed.
    Damaged,
    /// A later release made it.
    Newer,
}

/// The content of a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// What it is for.
    pub kind: LinkKind,
    /// The game, with its notes.
    pub record: Record,
}

impl Link {
    /// The link to a game for anyone to see, without the tags that the app keeps for itself.
    pub fn sharing(kind: LinkKind, mut record: Record) -> Self {
        strip_app_tags(&mut record);
        Self { kind, record }
    }

    /// The whole link. With no `site` it is only the fragment, which can still be pasted.
    pub fn write(&self, site: &str) -> Result<String, LinkError> {
        let pgn = self.record.write(Target::Pgn(Notation::Iccs)).bytes;
        if pgn.len() > LARGEST_RECORD {
            return Err(LinkError::TooLong);
        }
        let data = pack(&pgn);
        if data.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        Ok(format!("{site}{MARK}{VERSION}-{}-{data}", self.kind))
    }

    /// Reads the link in a pasted message. None if there is none, or if `text` is a record that only
    /// mentions one.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let (version, rest, before) = text.match_indices(MARK).find_map(|(start, _)| {
            let after = &text[start + MARK.len()..];
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            let rest = after[digits..].strip_prefix('-').filter(|_| digits > 0)?;
            Some((&after[..digits], rest, &text[..start]))
        })?;
        if is_inside_a_record(before) {
            return None;
        }
        Some(if version == VERSION { Self::read(rest) } else { Err(LinkError::Newer) })
    }

    fn read(text: &str) -> Result<Self, LinkError> {
        let (kind, rest) = text.split_once('-').ok_or(LinkError::Damaged)?;
        let length = rest.bytes().take(LONGEST_LINK + 1).take_while(u8::is_ascii_alphanumeric);
        let pgn = unpack(&rest[..length.count()])?;
        let kind = kind.parse().map_err(|_| LinkError::Newer)?;

        // The app writes one game without a flaw, so anything else was not made by it.
        let games = Collection::open_as(pgn, Some(Encoding::UTF_8));
        let games = games.map_err(|_| LinkError::Damaged)?;
        let mut games = games.games();
        match (games.next(), games.next()) {
            (Some(Ok(entry)), None) if entry.warnings.iter().all(is_harmless) => {
                Ok(Self { kind, record: entry.record })
            }
            _ => Err(LinkError::Damaged),
        }
    }
}

/// A diagram that cannot be played on can still be shared.
fn is_harmless(warning: &xiangqi_records::Warning) -> bool {
    matches!(warning.kind, xiangqi_records::WarningKind::UnplayableStart(_))
}

/// Whether what follows `before` is in a comment or a tag.
fn is_inside_a_record(before: &str) -> bool {
    let line = before.rsplit('\n').next().unwrap_or(before).trim_start();
    let is_in_tag = line.starts_with('[') && line.matches('"').count() % 2 == 1;
    is_in_tag || before.rfind('{') > before.rfind('}') || before.contains("[DhtmlXQ")
}

fn pack(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory cannot fail.
    _ = packer.write_all(bytes);
    BASE32_NOPAD.encode(&packer.finish().unwrap_or_default())
}

fn unpack(data: &str) -> Result<Vec<u8>, LinkError> {
    if data.len() > LONGEST_LINK {
        return Err(LinkError::TooLong);
    }
    let packed = BASE32_NOPAD.decode(data.to_ascii_uppercase().as_bytes());
    let packed = packed.map_err(|_| LinkError::Damaged)?;
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(LARGEST_RECORD as u64 + 1);
    unpacker.read_to_end(&mut bytes).map_err(|_| LinkError::Damaged)?;
    if bytes.len() > LARGEST_RECORD { Err(LinkError::TooLong) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(pgn: &[u8]) -> Option<Result<Link, LinkError>> {
        Link::find(&format!("#xq1-game-{}", pack(pgn)))
    }

    #[test]
    fn a_short_link_that_unpacks_to_too_much_is_refused() {
        assert_eq!(holding(&vec![b' '; 8 << 20]), Some(Err(LinkError::TooLong)));
    }

    #[test]
    fn a_record_that_the_app_would_not_write_is_refused() {
        assert!(matches!(holding(b"1. h2e2 h9g7 *"), Some(Ok(_))));
        let two_games = "[Red \"a\"]\n1. h2e2 *\n[Red \"b\"]\n1. b2e2 *";
        for pgn in ["", "hello", "1. h2e2 h9h0 *", two_games] {
            assert_eq!(holding(pgn.as_bytes()), Some(Err(LinkError::Damaged)), "{pgn}");
        }
    }
}
