//! Adds files to the index, a batch of whole files at a time.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, Params, params};
use xiangqi_records::Entry;

use super::card::{self, Card, SEGMENT_ROWS};
use super::files::{self, IndexedFile};
use super::{Index, PATIENCE, arranging, content, is_busy, positions};
use crate::error::{Error, Result, Sql};
use crate::ids::CollectionId;
use crate::text::fold;

const LONGEST_BATCH: Duration = Duration::from_secs(2);
const MOST_NAMES_CACHED: usize = 20_000;

/// Holds the right to write, which one connection has at a time. Dropping it undoes all since the
/// last commit.
pub(crate) struct Writer<'a> {
    index: &'a Index,
    /// The first row that is not yet in the tables of cards and positions.
    first_pending: u32,
    cards: Vec<u8>,
    buckets: Vec<Vec<u8>>,
    names: HashMap<String, u32>,
    began: Instant,
    has_retired: bool,
}

impl<'a> Writer<'a> {
    /// Waits for any other writer, for as long as `go_on` says.
    pub(crate) fn begin(index: &'a Index, go_on: &dyn Fn() -> bool) -> Result<Self> {
        index.sql.busy_timeout(Duration::from_millis(50)).sql()?;
        let begun = loop {
            match index.sql.execute_batch("BEGIN IMMEDIATE") {
                Err(error) if is_busy(&error) && go_on() => {}
                Err(error) if is_busy(&error) => break Err(Error::Cancelled),
                other => break other.sql(),
            }
        };
        index.sql.busy_timeout(PATIENCE).sql().and(begun)?;
        let mut writer = Self {
            index,
            first_pending: 0,
            cards: Vec::new(),
            buckets: vec![Vec::new(); positions::BUCKETS],
            names: HashMap::new(),
            began: Instant::now(),
            has_retired: false,
        };
        writer.first_pending = card::count(&index.sql)?;
        Ok(writer)
    }

    pub(crate) fn sql(&self) -> &Connection {
        &self.index.sql
    }

    pub(crate) fn next_row(&self) -> u32 {
        self.first_pending + (self.cards.len() / card::BYTES) as u32
    }

    pub(crate) fn is_due(&self) -> bool {
        self.began.elapsed() > LONGEST_BATCH
    }

    pub(crate) fn name(&mut self, name: &str) -> Result<u32> {
        if name.is_empty() {
            return Ok(0);
        }
        if let Some(&id) = self.names.get(name) {
            return Ok(id);
        }
        let both = (fold(name), name);
        let id = match self
            .number("SELECT id FROM names WHERE folded = ? AND name = ?", both.clone())?
        {
            Some(id) => id,
            None => {
                self.run("INSERT INTO names (folded, name) VALUES (?, ?)", both)?;
                self.sql().last_insert_rowid() as u32
            }
        };
        if self.names.len() == MOST_NAMES_CACHED {
            self.names.clear();
        }
        self.names.insert(name.to_owned(), id);
        Ok(id)
    }

    /// The first row to hold the game that has this fingerprint, which may be the next one.
    pub(crate) fn twin(&self, print: u64) -> Result<u32> {
        let (print, row) = (print as i64, self.next_row());
        match self.run("INSERT OR IGNORE INTO prints VALUES (?, ?)", (print, row))? {
            0 => Ok(self.number("SELECT row FROM prints WHERE print = ?", [print])?.unwrap_or(row)),
            _ => Ok(row),
        }
    }

    pub(crate) fn add_game(
        &mut self,
        file: i64,
        card: Card,
        entry: &Entry,
        copy: bool,
    ) -> Result<()> {
        let (row, record) = (self.next_row(), &entry.record);
        let [number, offset, count] = entry.bookmark.to_parts().map(|part| part as i64);
        let start = (*record.start() != Default::default()).then(|| record.start().to_string());
        let (pgn, moves) = copy.then(|| content::pack(record)).unzip();
        let values = params![row, file, number, offset, count, start, pgn, moves];
        self.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        positions::add(&mut self.buckets, row, record);
        self.cards.extend(card.to_bytes());
        if self.next_row().is_multiple_of(SEGMENT_ROWS) { self.flush() } else { Ok(()) }
    }

    pub(crate) fn add_file(
        &self,
        file: &IndexedFile,
        collection: (CollectionId, &str),
    ) -> Result<()> {
        let IndexedFile { path, stamp, rows, numbers } = file;
        let (key, count) = (files::key(path), rows.end - rows.start);
        let values =
            (key, path, stamp.size, stamp.modified, stamp.markers, rows.start, count, numbers);
        self.run("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        let (id, name) = collection;
        self.run("INSERT OR IGNORE INTO collections VALUES (?, ?)", (id.0 as i64, name))?;
        self.run("INSERT OR IGNORE INTO unarranged VALUES (1)", []).map(drop)
    }

    /// Forgets a file. Its rows are not given out again.
    pub(crate) fn retire(&mut self, file: &IndexedFile) -> Result<()> {
        self.has_retired = true;
        self.run("DELETE FROM games WHERE row >= ? AND row < ?", [file.rows.start, file.rows.end])?;
        self.run("DELETE FROM files WHERE key = ?", [files::key(&file.path)]).map(drop)
    }

    /// Putting the files in order looks at them all, so it waits for the last batch.
    pub(crate) fn commit(mut self, is_last: bool) -> Result<()> {
        self.flush()?;
        if self.has_retired || is_last && arranging::is_needed(self.sql())? {
            arranging::arrange(self.sql())?;
        }
        self.sql().execute_batch("COMMIT").sql()
    }

    fn flush(&mut self) -> Result<()> {
        let append = |table| {
            format!(
                "INSERT INTO {table} VALUES (?, ?)
                 ON CONFLICT DO UPDATE SET data = CAST(data || excluded.data AS BLOB)"
            )
        };
        let (segment, to_positions) = (self.first_pending / SEGMENT_ROWS, append("positions"));
        if !self.cards.is_empty() {
            self.run(&append("cards"), (segment, &self.cards))?;
        }
        for (bucket, data) in self.buckets.iter().enumerate().filter(|it| !it.1.is_empty()) {
            self.run(&to_positions, (positions::bucket_id(segment, bucket), data))?;
        }
        self.first_pending = self.next_row();
        self.cards.clear();
        self.buckets.iter_mut().for_each(Vec::clear);
        Ok(())
    }

    fn run(&self, statement: &str, values: impl Params) -> Result<usize> {
        self.sql().prepare_cached(statement).sql()?.execute(values).sql()
    }

    fn number(&self, query: &str, values: impl Params) -> Result<Option<u32>> {
        self.sql().prepare_cached(query).sql()?.query_row(values, |row| row.get(0)).optional().sql()
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.index.roll_back();
    }
}

/// Whether a writer was stopped before its last batch.
pub(crate) fn is_unfinished(index: &Index) -> Result<bool> {
    arranging::is_needed(&index.sql)
}
