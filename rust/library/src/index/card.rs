//! What a search needs to know of one game, in a fixed number of bytes.

use rusqlite::{Connection, MAIN_DB};

use crate::error::{Error, Result, Sql};
use crate::ids::{CollectionId, GameId};

pub(crate) const SEGMENT_ROWS: u32 = 1 << 13;
pub(crate) const RESULTS: [&str; 4] = ["*", "1-0", "1/2-1/2", "0-1"];
const WORDS: usize = 15;
pub(crate) const BYTES: usize = WORDS * 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Card {
    pub(crate) id: GameId,
    pub(crate) collection: CollectionId,
    /// The first row that held the same game. It is this card's own, or an earlier one.
    pub(crate) twin: u32,
    /// The rank of its file in the natural order.
    pub(crate) place: u32,
    pub(crate) names: Names,
    /// `YYYYMMDD`.
    pub(crate) date: u32,
    pub(crate) plies: u32,
    /// The bytes of the ECCO code, or zeros.
    pub(crate) opening: [u8; 3],
    /// An index into [`RESULTS`].
    pub(crate) result: u8,
    /// False once its file is gone or changed, or while a revision stands in for it.
    pub(crate) is_live: bool,
}

/// Rows of the table `names`, where 0 is the empty name.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Names {
    pub(crate) red: u32,
    pub(crate) black: u32,
    pub(crate) event: u32,
    pub(crate) date: u32,
    pub(crate) file: u32,
}

impl Card {
    pub(crate) fn to_bytes(self) -> [u8; BYTES] {
        let (Names { red, black, event, date, file }, [a, b, c]) = (self.names, self.opening);
        let words: [u32; WORDS] = [
            self.id.0 as u32,
            (self.id.0 >> 32) as u32,
            self.collection.0 as u32,
            (self.collection.0 >> 32) as u32,
            self.twin,
            self.place,
            red,
            black,
            event,
            date,
            file,
            self.date,
            self.plies,
            u32::from_le_bytes([a, b, c, self.result]),
            self.is_live.into(),
        ];
        let mut bytes = [0; BYTES];
        bytes.copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        bytes
    }

    #[inline]
    pub(crate) fn from_bytes(bytes: &[u8; BYTES]) -> Self {
        let words = bytes.as_chunks::<4>().0;
        let word = |at: usize| u32::from_le_bytes(words[at]);
        let id = |at| (u64::from(word(at)) | u64::from(word(at + 1)) << 32) & u64::MAX >> 1;
        let [a, b, c, result] = words[13];
        Self {
            id: GameId(id(0)),
            collection: CollectionId(id(2)),
            twin: word(4),
            place: word(5),
            names: Names {
                red: word(6),
                black: word(7),
                event: word(8),
                date: word(9),
                file: word(10),
            },
            date: word(11),
            plies: word(12),
            opening: [a, b, c],
            result: result % RESULTS.len() as u8,
            is_live: word(14) != 0,
        }
    }
}

/// The number of rows given out, live or not.
pub(crate) fn count(sql: &Connection) -> Result<u32> {
    let query = "SELECT coalesce(sum(length(data)), 0) FROM cards";
    let bytes: i64 = sql.prepare_cached(query).sql()?.query_row([], |row| row.get(0)).sql()?;
    Ok((bytes / BYTES as i64) as u32)
}

pub(crate) fn segments(sql: &Connection) -> Result<std::ops::Range<u32>> {
    Ok(0..count(sql)?.div_ceil(SEGMENT_ROWS))
}

/// Replaces the content of `cards` with the segment's.
pub(crate) fn read_segment(
    sql: &Connection,
    segment: u32,
    cards: &mut Vec<[u8; BYTES]>,
) -> Result<()> {
    let blob = sql.blob_open(MAIN_DB, "cards", "data", segment.into(), true).sql()?;
    if blob.len() % BYTES != 0 || blob.len() / BYTES > SEGMENT_ROWS as usize {
        return Err(Error::DamagedIndex);
    }
    cards.resize(blob.len() / BYTES, [0; BYTES]);
    blob.read_at_exact(cards.as_flattened_mut(), 0).sql()
}

/// Calls `visit` with each live card and its row.
pub(crate) fn for_each(sql: &Connection, mut visit: impl FnMut(u32, Card)) -> Result<()> {
    let mut cards = Vec::new();
    for segment in segments(sql)? {
        read_segment(sql, segment, &mut cards)?;
        let numbered = (segment * SEGMENT_ROWS..).zip(cards.iter().map(Card::from_bytes));
        numbered.filter(|it| it.1.is_live).for_each(|(row, card)| visit(row, card));
    }
    Ok(())
}

/// The card in `row`, if that is still the game `id`.
pub(crate) fn read(sql: &Connection, row: u32, id: GameId) -> Result<Card> {
    let mut bytes = [0; BYTES];
    let blob = sql.blob_open(MAIN_DB, "cards", "data", (row / SEGMENT_ROWS).into(), true);
    let read =
        blob.and_then(|it| it.read_at_exact(&mut bytes, (row % SEGMENT_ROWS) as usize * BYTES));
    read.ok().map(|()| Card::from_bytes(&bytes)).filter(|it| it.id == id).ok_or(Error::NoSuchGame)
}
