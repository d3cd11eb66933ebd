//! All that is known of the files without reading them. Nothing in it comes from anywhere else.
//!
//! Each game has a row number, given out once. What a search looks at is packed by segments of
//! consecutive rows, so a search reads a few blobs and not a row for each game or position, and an
//! import touches only the last segment, however large the library is.
//!
//! SQLite does not notice damage inside a value, so all that is read has a checksum of its own.

mod arranging;
pub(crate) mod card;
mod content;
mod copies;
pub(crate) mod files;
pub(crate) mod games;
pub(crate) mod names;
pub(crate) mod positions;
pub(crate) mod totals;
pub(crate) mod writer;

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use self::totals::Totals;
use crate::error::{Error, Result, Sql, ensure_whole};
use crate::ids::number_for;

/// Raise it with any change to what is stored, or to how records are read, named or compared: an
/// index of another version is built again.
const VERSION: u32 = 3;
const PATIENCE: Duration = Duration::from_secs(5);

const SCHEMA: &str = "
    CREATE TABLE totals (rows INTEGER, names INTEGER, names_digest INTEGER, arranged_for INTEGER,
        flags INTEGER, checksum INTEGER);
    CREATE TABLE files (key INTEGER PRIMARY KEY, path TEXT, size INTEGER, modified INTEGER,
        first_row INTEGER, end_row INTEGER, is_only_games INTEGER, content INTEGER, encoding TEXT,
        checksum INTEGER);
    CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT, checksum INTEGER);
    CREATE TABLE names (id INTEGER PRIMARY KEY, folded TEXT, name TEXT, checksum INTEGER,
        UNIQUE (folded, name));
    CREATE TABLE lines (moves INTEGER PRIMARY KEY, row INTEGER, notes INTEGER, checksum INTEGER);
    CREATE TABLE repeats (row INTEGER PRIMARY KEY, line INTEGER, notes INTEGER, checksum INTEGER);
    CREATE TABLE unsorted (line INTEGER PRIMARY KEY);
    CREATE TABLE games (row INTEGER PRIMARY KEY, file INTEGER, number INTEGER, offset INTEGER,
        count INTEGER, basis INTEGER, start TEXT, checksum INTEGER, copy_checksum INTEGER, pgn BLOB,
        moves BLOB);
    CREATE TABLE cards (id INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE positions (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);";

#[derive(Debug)]
pub(crate) struct Index {
    pub(crate) sql: Connection,
}

impl Index {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        _ = std::fs::create_dir_all(folder);
        // An absolute path cannot be taken for a URI.
        let path = std::path::absolute(folder.join("games.sqlite")).unwrap_or_default();
        Self::at(&path).or_else(|_| {
            let name = number_for(&path.to_string_lossy());
            Self::at(Path::new(&format!("file:/{name}?vfs=memdb")))
        })
    }

    fn at(path: &Path) -> Result<Self> {
        let index = Self { sql: Connection::open_with_flags(path, OpenFlags::default()).sql()? };
        if index.sql.is_readonly("main").sql()? {
            return Err(Error::Index("it is read-only".into()));
        }
        index.sql.busy_timeout(PATIENCE).sql()?;
        index.sql.set_prepared_statement_cache_capacity(32);
        match index.sql.pragma_query_value(None, "user_version", |row| row.get(0)).sql() {
            Ok(VERSION) => {}
            Ok(0) => match index.create(Totals::default()) {
                Err(Error::DamagedIndex) => index.reset()?,
                other => other?,
            },
            Ok(_) => index.empty()?,
            Err(Error::DamagedIndex) => index.reset()?,
            Err(error) => return Err(error),
        }
        // A power cut may lose the last files indexed, which the next refresh finds again.
        let settings = "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000;";
        match index.sql.execute_batch(settings).sql() {
            Err(Error::DamagedIndex) => index.reset()?,
            other => other?,
        }
        Ok(index)
    }

    fn create(&self, totals: Totals) -> Result<()> {
        // SQLite does not wait by itself for another program that is changing the journal too.
        let began = Instant::now();
        while let Err(error) =
            self.sql.execute_batch("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL;")
        {
            if !is_busy(&error) || began.elapsed() > PATIENCE {
                return Err(error).sql();
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let make_tables = || {
            self.sql.execute_batch("BEGIN IMMEDIATE").sql()?;
            // Another program may have made them while this one waited.
            if self.sql.pragma_query_value(None, "user_version", |row| row.get(0)) == Ok(0) {
                self.sql
                    .execute_batch(&format!("{SCHEMA} PRAGMA user_version = {VERSION};"))
                    .sql()?;
                totals.write(&self.sql)?;
            }
            self.sql.execute_batch("COMMIT").sql()
        };
        let result = make_tables();
        if result.is_err() {
            self.roll_back();
        }
        result
    }

    /// Empties a damaged index. It answers no search until it has been filled again.
    pub(crate) fn reset(&self) -> Result<()> {
        self.replace(Totals { is_being_mended: true, ..Totals::default() })
    }

    /// Empties an index that is whole, but of another version or mostly unused.
    pub(crate) fn empty(&self) -> Result<()> {
        self.replace(Totals::default())
    }

    /// Looks for lost rows in the tables that a writer consults, where no checksum would miss them.
    pub(crate) fn check_before_writing(&self) -> Result<()> {
        for table in ["files", "sources", "names", "lines", "repeats", "unsorted"] {
            let check = format!("PRAGMA quick_check({table})");
            let verdict: String = self.sql.query_row(&check, [], |row| row.get(0)).sql()?;
            ensure_whole(verdict == "ok")?;
        }
        Ok(())
    }

    /// In place, which works on a damaged index and beside other connections.
    fn replace(&self, totals: Totals) -> Result<()> {
        self.sql.flush_prepared_statement_cache();
        self.sql.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true).sql()?;
        let emptied = self.sql.execute_batch("VACUUM").sql();
        self.sql.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, false).sql()?;
        emptied.and_then(|()| self.create(totals))
    }

    /// Runs `read` on one state of the index, whatever is written meanwhile.
    pub(crate) fn snapshot<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        read(&*self.sql.unchecked_transaction().sql()?)
    }

    fn roll_back(&self) {
        if !self.sql.is_autocommit() {
            _ = self.sql.execute_batch("ROLLBACK");
        }
    }
}

fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}
