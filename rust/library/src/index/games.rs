//! Where each game lies in its file, and a copy of it if that file is slow to read.

use rusqlite::{Connection, params};
use xiangqi_records::{Bookmark, Entry};

use super::content;
use crate::digest;
use crate::error::{Result, Sql, ensure_whole};
use crate::ids::Key;

/// A row of the table `games`.
pub(crate) struct StoredGame {
    /// Its file's key.
    pub(crate) file: i64,
    pub(crate) bookmark: Bookmark,
    /// The FEN of its start, or nothing for the usual one.
    pub(crate) start: String,
    /// The digest of its content or, for a revision, of the original that it was made from.
    pub(crate) basis: Key,
}

impl StoredGame {
    pub(super) fn insert(&self, sql: &Connection, row: u32, copy: Option<&Entry>) -> Result<()> {
        let [_, file, number, offset, count, basis] = self.numbers(row);
        let checksum = digest::of_row(&self.numbers(row), self.start.as_bytes());
        let (pgn, moves) = copy.map(|entry| content::pack(&entry.record)).unwrap_or_default();
        let copy_checksum = copy_checksum(row, &pgn, &moves);
        let statement = "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let start = &self.start;
        let values = params![
            row,
            file,
            number,
            offset,
            count,
            basis,
            start,
            checksum,
            copy_checksum,
            pgn,
            moves
        ];
        sql.prepare_cached(statement).sql()?.execute(values).sql().map(drop)
    }

    /// The row must be that of a card whose file is there.
    pub(crate) fn read(sql: &Connection, row: u32) -> Result<Self> {
        let query = "SELECT file, number, offset, count, basis, start, checksum FROM games
            WHERE row = ?";
        let (file, number, offset, count, basis, start, checksum): (_, u32, u32, u32, i64, _, u32) =
            sql.prepare_cached(query).sql()?.query_row([row], |row| row.try_into()).sql()?;
        let bookmark = Bookmark::from_parts([number, offset, count].map(|part| part as usize));
        let game = Self { file, bookmark, start, basis: Key(basis as u64) };
        ensure_whole(checksum == digest::of_row(&game.numbers(row), game.start.as_bytes()))?;
        Ok(game)
    }

    /// The index's own copy of the game in `row`, if it has one.
    pub(crate) fn copy(&self, sql: &Connection, row: u32) -> Result<Option<Entry>> {
        let query = "SELECT copy_checksum, pgn, moves FROM games WHERE row = ?";
        let (checksum, pgn, moves): (u32, Vec<u8>, Vec<u8>) =
            sql.prepare_cached(query).sql()?.query_row([row], |row| row.try_into()).sql()?;
        ensure_whole(checksum == copy_checksum(row, &pgn, &moves))?;
        if pgn.is_empty() {
            return Ok(None);
        }
        let Some(mut entry) = content::unpack(pgn, &moves) else { return Ok(None) };
        entry.bookmark = self.bookmark;
        Ok(Some(entry))
    }

    fn numbers(&self, row: u32) -> [i64; 6] {
        let [number, offset, count] = self.bookmark.to_parts().map(|part| part as i64);
        [row.into(), self.file, number, offset, count, self.basis.0 as i64]
    }
}

fn copy_checksum(row: u32, pgn: &[u8], moves: &[u8]) -> u32 {
    digest::of(digest::of(row.into(), pgn).into(), moves)
}
