//! The files that the index has read.

use std::fs::Metadata;
use std::ops::Range;
use std::time::SystemTime;

use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::catalogue::Catalogue;
use crate::digest;
use crate::error::{Result, Sql, ensure_whole};
use crate::ids::{Key, number_for};

/// What tells that a file must be read again.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stamp {
    pub(crate) size: i64,
    /// Nanoseconds since 1970.
    pub(crate) modified: i64,
}

impl Stamp {
    pub(crate) fn of(metadata: &Metadata) -> Self {
        let age = metadata.modified().ok().map(|time| time.duration_since(SystemTime::UNIX_EPOCH));
        let age = age.and_then(|age| age.ok()).unwrap_or_default();
        Self { size: metadata.len() as i64, modified: age.as_nanos() as i64 }
    }
}

pub(crate) struct IndexedFile {
    pub(crate) path: String,
    pub(crate) stamp: Stamp,
    pub(crate) rows: Range<u32>,
    /// Whether its games are all that it holds. Otherwise it is never erased with them.
    pub(crate) is_only_games: bool,
    /// The digest of its bytes.
    pub(crate) content: Key,
    /// The name of the encoding that the player chose for it, or nothing.
    pub(crate) encoding: String,
}

const SELECT: &str = "SELECT path, size, modified, first_row, end_row, is_only_games, content,
    encoding, checksum FROM files";

impl IndexedFile {
    /// A file that has no games so far.
    pub(crate) fn new(path: &str, first_row: u32) -> Self {
        Self {
            path: path.to_owned(),
            stamp: Stamp::default(),
            rows: first_row..first_row,
            is_only_games: false,
            content: Key(0),
            encoding: String::new(),
        }
    }

    /// Whether reading it again would give the same.
    pub(crate) fn is_current(&self, stamp: Stamp, catalogue: &Catalogue) -> bool {
        self.stamp == stamp && self.encoding == catalogue.encoding(self.content)
    }

    pub(super) fn insert(&self, sql: &Connection) -> Result<()> {
        let [size, modified, first_row, end_row, is_only_games, content] = self.numbers();
        let (path, encoding, checksum) = (&self.path, &self.encoding, self.checksum());
        let values = params![
            key(path),
            path,
            size,
            modified,
            first_row,
            end_row,
            is_only_games,
            content,
            encoding,
            checksum
        ];
        let statement = "INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        sql.prepare_cached(statement).sql()?.execute(values).sql().map(drop)
    }

    fn from_row(row: &Row<'_>) -> rusqlite::Result<Result<Self>> {
        let file = Self {
            path: row.get(0)?,
            stamp: Stamp { size: row.get(1)?, modified: row.get(2)? },
            rows: row.get(3)?..row.get(4)?,
            is_only_games: row.get(5)?,
            content: Key(row.get::<_, i64>(6)? as u64),
            encoding: row.get(7)?,
        };
        Ok(ensure_whole(row.get::<_, u32>(8)? == file.checksum()).map(|()| file))
    }

    fn numbers(&self) -> [i64; 6] {
        let (Stamp { size, modified }, Range { start, end }) = (self.stamp, self.rows.clone());
        [size, modified, start.into(), end.into(), self.is_only_games.into(), self.content.0 as i64]
    }

    fn checksum(&self) -> u32 {
        let of_path = digest::of_row(&self.numbers(), self.path.as_bytes());
        digest::of(of_path.into(), self.encoding.as_bytes())
    }
}

pub(crate) fn key(path: &str) -> i64 {
    number_for(path) as i64
}

/// The digest by which the catalogue knows a file's bytes. It must never change.
pub(crate) fn content_key(bytes: &[u8]) -> Key {
    Key((bytes.len() as u64 % (1 << 30)) << 32 | u64::from(crc32fast::hash(bytes)))
}

pub(crate) fn all(sql: &Connection) -> Result<Vec<IndexedFile>> {
    let mut query = sql.prepare_cached(SELECT).sql()?;
    query.query_map([], IndexedFile::from_row).sql()?.map(|file| file.sql()?).collect()
}

pub(crate) fn get(sql: &Connection, key: i64) -> Result<Option<IndexedFile>> {
    let mut query = sql.prepare_cached(&format!("{SELECT} WHERE key = ?")).sql()?;
    query.query_row([key], IndexedFile::from_row).optional().sql()?.transpose()
}
