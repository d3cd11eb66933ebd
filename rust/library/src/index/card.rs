//! What a search needs to know of one game, in a fixed number of bytes.

use rusqlite::{Connection, MAIN_DB};

use super::totals::Totals;
use crate::catalogue::Catalogue;
use crate::digest;
use crate::error::{Error, Result, Sql, ensure_whole};
use crate::ids::{CollectionId, Fingerprint, GameId, Key};

pub(crate) const SEGMENT_ROWS: u32 = 1 << 13;
pub(crate) const RESULTS: [&str; 4] = ["*", "1-0", "1/2-1/2", "0-1"];
const WORDS: usize = 16;
/// The words, and one more that makes their sum tell the row.
pub(crate) const BYTES: usize = WORDS * 4 + 4;
/// Enough for the longest line that a record may have. The flags have the rest of the word.
const PLY_BITS: u32 = 20;
const _: () = assert!(xiangqi_records::limits::MOVES < 1 << PLY_BITS);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Card {
    /// As its file shows it. The catalogue may have joined its source to another; a revision's file
    /// shows the outcome of that.
    pub(crate) fingerprint: Fingerprint,
    /// A row that stands for all copies of the game.
    pub(crate) group: u32,
    /// A row that stands for those of them with the same notes.
    pub(crate) twin: u32,
    /// Its rank in the natural order, counted from the end.
    pub(crate) place: u32,
    pub(crate) names: Names,
    /// `YYYYMMDD`.
    pub(crate) date: u32,
    pub(crate) plies: u32,
    /// The bytes of the ECCO code, or zeros.
    pub(crate) opening: [u8; 3],
    /// An index into [`RESULTS`].
    pub(crate) result: u8,
    flags: u16,
}

#[derive(Clone, Copy)]
pub(crate) enum Flag {
    /// Its file is gone or has changed.
    Retired = 1,
    /// It is the player's edit of a game.
    Revision = 2,
    /// It is an original, and a revision stands in for it.
    Replaced = 4,
    /// A copy with the same notes has been edited, and is shown first.
    HasEditedTwin = 8,
    /// Another copy has fuller tags, or is the same from a later file, and is shown first.
    HasBetterCopy = 16,
    /// Its group has a record with another id.
    HasCopies = 32,
    /// It has no names, so its file's name stands for its event.
    Nameless = 64,
    /// Its group has any other record.
    SharesGroup = 128,
    /// It was saved from this device's board before its end.
    Resumable = 256,
    /// Its record stops before the game did, so its result is not that of its moves.
    CutShort = 512,
    /// It is a game of Jieqi, which no statistic counts.
    Jieqi = 1024,
}

/// Rows of the table `names`, where 0 is the empty name.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Names {
    pub(crate) red: u32,
    pub(crate) black: u32,
    pub(crate) event: u32,
    pub(crate) date: u32,
    pub(crate) file: u32,
}

impl Card {
    /// A card for `row` that has no copies and knows nothing more.
    pub(crate) fn new(row: u32, fingerprint: Fingerprint) -> Self {
        Self {
            fingerprint,
            group: row,
            twin: row,
            place: u32::MAX,
            names: Names::default(),
            date: 0,
            plies: 0,
            opening: [0; 3],
            result: 0,
            flags: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn is(&self, flag: Flag) -> bool {
        self.flags & flag as u16 != 0
    }

    pub(crate) fn set(&mut self, flag: Flag, is_set: bool) {
        self.flags = if is_set { self.flags | flag as u16 } else { self.flags & !(flag as u16) };
    }

    /// The result as statistics take it.
    #[inline(always)]
    pub(crate) fn counted_result(&self) -> usize {
        if self.is(Flag::CutShort) || self.is(Flag::Jieqi) { 0 } else { self.result.into() }
    }

    /// The fingerprint as the catalogue has it.
    #[inline(always)]
    pub(crate) fn known_as(&self, catalogue: &Catalogue) -> Fingerprint {
        if self.is(Flag::Revision) { self.fingerprint } else { catalogue.joined(self.fingerprint) }
    }

    #[inline(always)]
    pub(crate) fn id(&self, catalogue: &Catalogue) -> GameId {
        catalogue.id_of(self.known_as(catalogue))
    }

    /// The collection that the game `id`, which is this card's, is in.
    #[inline(always)]
    pub(crate) fn collection(&self, id: GameId, catalogue: &Catalogue) -> CollectionId {
        catalogue.home(id).unwrap_or_else(|| self.known_as(catalogue).source)
    }

    pub(crate) fn to_bytes(self, row: u32) -> [u8; BYTES] {
        let (Names { red, black, event, date, file }, [a, b, c]) = (self.names, self.opening);
        let Fingerprint { key, source, variant } = self.fingerprint;
        let words: [u32; WORDS] = [
            key.0 as u32,
            (key.0 >> 32) as u32,
            source.0 as u32,
            (source.0 >> 32) as u32,
            variant,
            self.group,
            self.twin,
            self.place,
            red,
            black,
            event,
            date,
            file,
            self.date,
            self.plies | u32::from(self.flags) << PLY_BITS,
            u32::from_le_bytes([a, b, c, self.result]),
        ];
        let mut bytes = [0; BYTES];
        let (content, checksum) = bytes.split_at_mut(WORDS * 4);
        content.copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        checksum.copy_from_slice(&(!row).wrapping_sub(digest::sum(content)).to_le_bytes());
        bytes
    }

    #[inline(always)]
    pub(crate) fn from_bytes(bytes: &[u8; BYTES]) -> Self {
        let words = bytes.as_chunks::<4>().0;
        let word = |at: usize| u32::from_le_bytes(words[at]);
        let pair = |at| u64::from(word(at)) | u64::from(word(at + 1)) << 32;
        let [a, b, c, result] = words[15];
        Self {
            fingerprint: Fingerprint {
                key: Key(pair(0)),
                source: CollectionId(pair(2)),
                variant: word(4),
            },
            group: word(5),
            twin: word(6),
            place: word(7),
            names: Names {
                red: word(8),
                black: word(9),
                event: word(10),
                date: word(11),
                file: word(12),
            },
            date: word(13),
            plies: word(14) % (1 << PLY_BITS),
            flags: (word(14) >> PLY_BITS) as u16,
            opening: [a, b, c],
            result: result % RESULTS.len() as u8,
        }
    }
}

fn check(first_row: u32, cards: &[[u8; BYTES]]) -> Result<()> {
    let rows = first_row..first_row + cards.len() as u32;
    let expected = rows.fold(0u32, |sum, row| sum.wrapping_add(!row));
    ensure_whole(digest::sum(cards.as_flattened()) == expected)
}

/// Reads the cards a segment at a time.
pub(crate) struct Segments<'a> {
    sql: &'a Connection,
    /// The number of rows given out, live or not.
    pub(crate) rows: u32,
    cards: Vec<[u8; BYTES]>,
}

impl<'a> Segments<'a> {
    pub(crate) fn new(sql: &'a Connection) -> Result<Self> {
        Ok(Self { sql, rows: Totals::read(sql)?.rows, cards: Vec::new() })
    }

    pub(crate) fn all(&self) -> std::ops::Range<u32> {
        0..self.rows.div_ceil(SEGMENT_ROWS)
    }

    pub(crate) fn read(&mut self, segment: u32) -> Result<&mut [[u8; BYTES]]> {
        let count = (self.rows - segment * SEGMENT_ROWS).min(SEGMENT_ROWS);
        self.cards.resize(count as usize, [0; BYTES]);
        let blob = self.sql.blob_open(MAIN_DB, "cards", "data", segment.into(), true).sql()?;
        blob.read_at_exact(self.cards.as_flattened_mut(), 0).sql()?;
        check(segment * SEGMENT_ROWS, &self.cards)?;
        Ok(&mut self.cards)
    }
}

/// Calls `visit` with each card whose file is still there, and its row.
pub(crate) fn for_each(sql: &Connection, mut visit: impl FnMut(u32, &Card)) -> Result<()> {
    let mut segments = Segments::new(sql)?;
    for segment in segments.all() {
        for (row, bytes) in (segment * SEGMENT_ROWS..).zip(segments.read(segment)?) {
            let card = Card::from_bytes(bytes);
            if !card.is(Flag::Retired) {
                visit(row, &card);
            }
        }
    }
    Ok(())
}

/// Lets `change` alter each card whose file was there when they were last arranged.
pub(super) fn change_each(sql: &Connection, mut change: impl FnMut(u32, &mut Card)) -> Result<()> {
    let mut segments = Segments::new(sql)?;
    for segment in segments.all() {
        let (cards, mut is_changed) = (segments.read(segment)?, false);
        for (row, bytes) in (segment * SEGMENT_ROWS..).zip(cards.iter_mut()) {
            let before = Card::from_bytes(bytes);
            let mut card = before;
            if !card.is(Flag::Retired) {
                change(row, &mut card);
            }
            if card != before {
                (*bytes, is_changed) = (card.to_bytes(row), true);
            }
        }
        if is_changed {
            let mut blob = sql.blob_open(MAIN_DB, "cards", "data", segment.into(), false).sql()?;
            blob.write_all_at(cards.as_flattened(), 0).and_then(|()| blob.close()).sql()?;
        }
    }
    Ok(())
}

/// The card in `row`, unless its file has gone or the index has been built anew without that row.
pub(crate) fn read(sql: &Connection, row: u32, totals: Totals) -> Result<Card> {
    if row >= totals.rows {
        return Err(Error::NoSuchGame);
    }
    let mut bytes = [0; BYTES];
    let blob = sql.blob_open(MAIN_DB, "cards", "data", (row / SEGMENT_ROWS).into(), true).sql()?;
    blob.read_at_exact(&mut bytes, (row % SEGMENT_ROWS) as usize * BYTES).sql()?;
    check(row, &[bytes])?;
    let card = Card::from_bytes(&bytes);
    if card.is(Flag::Retired) { Err(Error::NoSuchGame) } else { Ok(card) }
}
