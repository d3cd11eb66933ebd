//! Digests of what a record is. Catalogues and edits hold them, so they must never change, and so
//! they take text as it is written: the tables that fold it may grow.

use xiangqi_records::{NodeId, Record};

use crate::dates;
use crate::ids::{CollectionId, Fingerprint, Key, number_for_bytes};
use crate::layout::{self, Role};

/// The tag by which a game that was played in the app is known, from its first move to its last.
pub const GAME_ID_TAG: &str = "GameId";

/// The digests of one record.
pub(crate) struct Identity {
    /// The start and the main line. Only records that share it can be one game.
    pub(crate) line: u64,
    /// The variations, comments and glyphs.
    pub(crate) notes: u64,
    /// Changes with nearly anything in the record.
    pub(crate) content: Key,
    /// The line, the players and the year. Records that share these are always one game.
    key: Key,
    variant: u32,
    played_as: Option<Key>,
}

impl Identity {
    pub(crate) fn of(record: &Record) -> Self {
        let (line, notes) = (line(record), notes(record));
        let year = dates::of_record(tag(record, "Date")) / 10_000;
        let key = digest([line, year.into()], record, &["Red", "Black"]);
        let variant = digest([notes, 0], record, &["Event", "Title", "Date", "Round", "Result"]);
        let played_as = tag(record, GAME_ID_TAG).parse().ok();
        let content = match played_as {
            Some(_) => digest([line, notes], record, &["Result"]),
            None => digest([key, variant], record, &[]),
        };
        let variant = variant as u32;
        Self { line, notes, content: Key(content), key: Key(key), variant, played_as }
    }

    /// For a game in the file at `path`, which belongs to `source`.
    pub(crate) fn fingerprint(&self, path: &str, source: CollectionId) -> Fingerprint {
        match self.played_as {
            Some(key) => Fingerprint { key, source, variant: 0 },
            None if Role::of(path) == Role::Imported => {
                Fingerprint { key: self.key, source, variant: self.variant }
            }
            // Two games that were played or saved here are two, however alike.
            None => Fingerprint { key: self.key, source, variant: layout::variant_for(path) },
        }
    }

    /// The same for a game of the app that need not be in any file yet.
    pub(crate) fn as_played(&self) -> Option<Fingerprint> {
        Some(Fingerprint { key: self.played_as?, source: CollectionId::MY_GAMES, variant: 0 })
    }
}

/// The tag's value, or nothing if it says only that it is not known.
pub(crate) fn tag<'a>(record: &'a Record, name: &str) -> &'a str {
    let is_known = |value: &&str| !matches!(*value, "?" | "-" | "*" | "????.??.??");
    record.tags().get(name).map(str::trim).filter(is_known).unwrap_or("")
}

fn line(record: &Record) -> u64 {
    let start = record.start();
    let mut bytes = Vec::with_capacity(512);
    bytes.extend(start.board.map(|piece| piece.map_or(0, |piece| piece.index() as u8 + 1)));
    bytes.push(start.turn.index() as u8);
    for mv in record.main_line().filter_map(|node| record.move_at(node)) {
        bytes.extend([mv.from.index() as u8, mv.to.index() as u8]);
        if mv != mv.points() {
            bytes.extend(mv.to_string().bytes());
        }
    }
    // A book's chapters of text alone all have one board and no moves.
    if record.move_count() == 0 {
        bytes.extend(tag(record, "Title").bytes());
    }
    number_for_bytes(&bytes)
}

fn notes(record: &Record) -> u64 {
    let has_variations = record.main_line().count() < record.move_count();
    let mut bytes = Vec::new();
    for node in record.subtree(NodeId::ROOT) {
        let (comment, glyphs) = (without_unplayed(record.comment(node)), record.glyphs(node));
        if !has_variations && comment.is_empty() && glyphs.is_empty() {
            continue;
        }
        bytes.extend(record.ply(node).unwrap_or(0).to_le_bytes());
        if let Some(mv) = record.move_at(node) {
            bytes.extend([mv.from.index() as u8, mv.to.index() as u8]);
        }
        // Formats differ in the blank space that they keep.
        bytes.extend(comment.bytes().filter(|byte| !byte.is_ascii_whitespace()));
        bytes.push(0xff);
        bytes.extend(glyphs);
    }
    number_for_bytes(&bytes)
}

/// Earlier releases dropped the moves after an illegal one, and knew the game without them.
fn without_unplayed(comment: &str) -> &str {
    match comment.rsplit_once("[%unplayed ") {
        Some((before, rest)) if rest.find(']') == rest.len().checked_sub(1) => before,
        _ => comment,
    }
}

fn digest(numbers: [u64; 2], record: &Record, tags: &[&str]) -> u64 {
    let mut bytes = Vec::with_capacity(256);
    bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    for name in tags {
        bytes.extend(tag(record, name).bytes());
        bytes.push(0xff);
    }
    number_for_bytes(&bytes)
}
