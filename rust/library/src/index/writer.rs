//! Adds files to the index, a batch of whole files at a time.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension, Params};
use xiangqi_records::Entry;

use super::card::{self, Card, Flag, SEGMENT_ROWS};
use super::files::{self, IndexedFile};
use super::games::StoredGame;
use super::totals::Totals;
use super::{Index, PATIENCE, arranging, copies, is_busy, names, positions};
use crate::catalogue::Catalogue;
use crate::digest;
use crate::error::{Error, Result, Sql};
use crate::identity::Identity;
use crate::layout;
use crate::text::fold;

const LONGEST_BATCH: Duration = Duration::from_secs(2);
const MOST_NAMES_CACHED: usize = 20_000;

/// Holds the right to write, which one connection has at a time. Dropping it undoes all since the
/// last commit.
pub(crate) struct Writer<'a> {
    index: &'a Index,
    /// Its rows are those in the tables of cards and positions. The rest wait in the next two fields.
    totals: Totals,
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
            totals: Totals::default(),
            cards: Vec::new(),
            buckets: vec![Vec::new(); positions::BUCKETS],
            names: HashMap::new(),
            began: Instant::now(),
            has_retired: false,
        };
        writer.totals = Totals::read(&index.sql)?;
        Ok(writer)
    }

    pub(crate) fn sql(&self) -> &Connection {
        &self.index.sql
    }

    pub(crate) fn next_row(&self) -> u32 {
        self.totals.rows + (self.cards.len() / card::BYTES) as u32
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
        let folded = fold(name);
        let query = "SELECT id FROM names WHERE folded = ? AND name = ?";
        let known =
            self.sql().prepare_cached(query).sql()?.query_row((&folded, name), |row| row.get(0));
        let id = match known.optional().sql()? {
            Some(id) => id,
            None => self.add_name(&folded, name)?,
        };
        if self.names.len() == MOST_NAMES_CACHED {
            self.names.clear();
        }
        self.names.insert(name.to_owned(), id);
        Ok(id)
    }

    fn add_name(&mut self, folded: &str, name: &str) -> Result<u32> {
        let id = self.totals.names + 1;
        let values = (id, folded, name, names::checksum(id.into(), name));
        self.run("INSERT INTO names VALUES (?, ?, ?, ?)", values)?;
        self.totals.names = id;
        self.totals.names_digest =
            self.totals.names_digest.wrapping_add(digest::sum(folded.as_bytes()));
        Ok(id)
    }

    /// Adds a game in the next row. With `copy` it can be read again without its file.
    pub(crate) fn add_game(
        &mut self,
        game: &StoredGame,
        card: Card,
        identity: &Identity,
        entry: &Entry,
        copy: bool,
    ) -> Result<()> {
        let row = self.next_row();
        game.insert(self.sql(), row, copy.then_some(entry))?;
        // A revision takes its original's place among the copies.
        if !card.is(Flag::Revision) {
            copies::add(self.sql(), row, identity)?;
        }
        positions::add(&mut self.buckets, row, &entry.record);
        self.cards.extend(card.to_bytes(row));
        if self.next_row().is_multiple_of(SEGMENT_ROWS) { self.flush() } else { Ok(()) }
    }

    pub(crate) fn add_file(&mut self, file: &IndexedFile) -> Result<()> {
        (self.totals.is_unarranged, self.totals.is_unsettled) = (true, true);
        file.insert(self.sql())?;
        let (source, name) = layout::source(&file.path);
        let values = (source.0 as i64, name, names::checksum(source.0, name));
        self.run("INSERT OR IGNORE INTO sources VALUES (?, ?, ?)", values).map(drop)
    }

    /// Forgets a file. Its rows are not given out again.
    pub(crate) fn retire(&mut self, file: &IndexedFile) -> Result<()> {
        (self.has_retired, self.totals.is_unsettled) = (true, true);
        copies::remove(self.sql(), &file.rows)?;
        self.run("DELETE FROM games WHERE row >= ? AND row < ?", [file.rows.start, file.rows.end])?;
        self.run("DELETE FROM files WHERE key = ?", [files::key(&file.path)]).map(drop)
    }

    /// Ends a batch that more will follow.
    pub(crate) fn commit(mut self, catalogue: &Catalogue) -> Result<()> {
        // Arranging looks at all the files, so it waits unless cards would be left without a game.
        if self.has_retired {
            self.arrange(catalogue)?;
        }
        self.end()
    }

    /// Puts the cards in order, if files have come or gone or the catalogue names games otherwise.
    pub(crate) fn arrange(&mut self, catalogue: &Catalogue) -> Result<()> {
        self.flush()?;
        let is_renamed = self.totals.arranged_for != catalogue.naming_digest();
        if is_renamed {
            copies::unsort_all(self.sql())?;
        }
        if is_renamed || self.has_retired || self.totals.is_unarranged {
            arranging::arrange(self.sql(), catalogue)?;
        }
        (self.has_retired, self.totals.is_unarranged) = (false, false);
        self.totals.arranged_for = catalogue.naming_digest();
        Ok(())
    }

    /// Ends the last batch, after the catalogue has recognised its games.
    pub(crate) fn commit_settled(mut self, catalogue: &Catalogue) -> Result<()> {
        self.arrange(catalogue)?;
        (self.totals.is_unsettled, self.totals.is_being_mended) = (false, false);
        self.end()
    }

    fn end(mut self) -> Result<()> {
        self.flush()?;
        self.sql().execute_batch("COMMIT").sql()
    }

    fn flush(&mut self) -> Result<()> {
        let segment = self.totals.rows / SEGMENT_ROWS;
        if !self.cards.is_empty() {
            let append = "INSERT INTO cards VALUES (?, ?)
                ON CONFLICT DO UPDATE SET data = CAST(data || excluded.data AS BLOB)";
            self.run(append, (segment, &self.cards))?;
            self.flush_positions(segment)?;
        }
        self.totals.rows = self.next_row();
        self.cards.clear();
        for bucket in &mut self.buckets {
            bucket.clear();
        }
        self.totals.write(self.sql())
    }

    /// Every bucket is stored, even an empty one, so that one which is lost is missed.
    fn flush_positions(&self, segment: u32) -> Result<()> {
        let is_new_segment = self.totals.rows.is_multiple_of(SEGMENT_ROWS);
        let statement = if is_new_segment {
            "INSERT INTO positions VALUES (?1, ?1 + ?2, ?3)"
        } else {
            "UPDATE positions SET checksum = checksum + ?2, data = CAST(data || ?3 AS BLOB)
                 WHERE id = ?1"
        };
        for (bucket, data) in self.buckets.iter().enumerate() {
            if is_new_segment || !data.is_empty() {
                let id = positions::bucket_id(segment, bucket);
                self.run(statement, (id, positions::checksum(data), data))?;
            }
        }
        Ok(())
    }

    fn run(&self, statement: &str, values: impl Params) -> Result<usize> {
        self.sql().prepare_cached(statement).sql()?.execute(values).sql()
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.index.roll_back();
    }
}
