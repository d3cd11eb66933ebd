//! The files that the index has read.

use std::fs::Metadata;
use std::ops::Range;
use std::time::SystemTime;

use rusqlite::{Connection, OptionalExtension, Row};

use crate::error::{Result, Sql};
use crate::ids::number_for;
use crate::layout;

/// What tells that a file must be read again.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stamp {
    pub(crate) size: i64,
    /// Nanoseconds since 1970.
    pub(crate) modified: i64,
    /// A digest of the deletions that earlier versions marked.
    pub(crate) markers: i64,
}

impl Stamp {
    pub(crate) fn of(metadata: &Metadata, markers: i64) -> Self {
        let age =
            metadata.modified().ok().and_then(|it| it.duration_since(SystemTime::UNIX_EPOCH).ok());
        Self {
            size: metadata.len() as i64,
            modified: age.unwrap_or_default().as_nanos() as i64,
            markers,
        }
    }
}

pub(crate) struct IndexedFile {
    pub(crate) path: String,
    pub(crate) stamp: Stamp,
    pub(crate) rows: Range<u32>,
    /// The number of its games, with those that have no row.
    pub(crate) numbers: u32,
}

const SELECT: &str = "SELECT path, size, modified, markers, first_row, rows, numbers FROM files";

impl IndexedFile {
    pub(crate) fn ids(&self) -> Range<u64> {
        let first = layout::first_id(&self.path);
        first..first + u64::from(self.numbers)
    }

    fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        let first: u32 = row.get(4)?;
        Ok(Self {
            path: row.get(0)?,
            stamp: Stamp { size: row.get(1)?, modified: row.get(2)?, markers: row.get(3)? },
            rows: first..first.saturating_add(row.get(5)?),
            numbers: row.get(6)?,
        })
    }
}

pub(crate) fn key(path: &str) -> i64 {
    number_for(path) as i64
}

pub(crate) fn all(sql: &Connection) -> Result<Vec<IndexedFile>> {
    let mut query = sql.prepare_cached(SELECT).sql()?;
    query.query_map([], IndexedFile::from_row).and_then(Iterator::collect).sql()
}

pub(crate) fn get(sql: &Connection, key: i64) -> Result<Option<IndexedFile>> {
    let mut query = sql.prepare_cached(&format!("{SELECT} WHERE key = ?")).sql()?;
    query.query_row([key], IndexedFile::from_row).optional().sql()
}
