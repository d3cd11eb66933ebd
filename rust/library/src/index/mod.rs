//! All that is known of the files without reading them. Nothing in it comes from anywhere else.
//!
//! Each game has a row number, given out once. What a search looks at is packed by segments of
//! consecutive rows, so a search reads a few blobs and not a row for each game or position, and an
//! import touches only the last segment, however large the library is.

mod arranging;
pub(crate) mod card;
pub(crate) mod content;
pub(crate) mod files;
pub(crate) mod positions;
pub(crate) mod writer;

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::error::{Error, Result, Sql};
use crate::ids::number_for;
use crate::layout::INDEX;

/// Raise it with any change to what is stored, or to how records are read, named or compared: an
/// index of another version is built again.
const VERSION: u32 = 1;
const PATIENCE: Duration = Duration::from_secs(5);

const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS files (key INTEGER PRIMARY KEY, path TEXT, size INTEGER,
        modified INTEGER, markers INTEGER, first_row INTEGER, rows INTEGER, numbers INTEGER);
    CREATE TABLE IF NOT EXISTS collections (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE IF NOT EXISTS names (id INTEGER PRIMARY KEY, folded TEXT, name TEXT,
        UNIQUE (folded, name));
    CREATE TABLE IF NOT EXISTS prints (print INTEGER PRIMARY KEY, row INTEGER);
    CREATE TABLE IF NOT EXISTS games (row INTEGER PRIMARY KEY, file INTEGER, number INTEGER,
        offset INTEGER, count INTEGER, start TEXT, pgn BLOB, moves BLOB);
    CREATE TABLE IF NOT EXISTS cards (id INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE IF NOT EXISTS positions (id INTEGER PRIMARY KEY, data BLOB);
    CREATE TABLE IF NOT EXISTS unarranged (id INTEGER PRIMARY KEY);";

#[derive(Debug)]
pub(crate) struct Index {
    pub(crate) sql: Connection,
}

impl Index {
    pub(crate) fn open(library: &Path) -> Result<Self> {
        let folder = library.join(INDEX);
        _ = std::fs::create_dir_all(&folder);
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
            Ok(0) => index.create()?,
            Ok(_) | Err(Error::DamagedIndex) => index.reset()?,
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

    fn create(&self) -> Result<()> {
        // SQLite does not wait by itself for another program that is changing the journal too.
        let began = Instant::now();
        while let Err(error) =
            self.sql.execute_batch("PRAGMA page_size = 8192; PRAGMA journal_mode = WAL;")
        {
            if !is_busy(&error) || began.elapsed() > PATIENCE {
                return Err(error).sql();
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let tables = format!("BEGIN IMMEDIATE; {SCHEMA} PRAGMA user_version = {VERSION}; COMMIT;");
        self.sql.execute_batch(&tables).sql().inspect_err(|_| self.roll_back())
    }

    /// Empties the index in place, which works on a damaged one and beside other connections.
    pub(crate) fn reset(&self) -> Result<()> {
        self.sql.flush_prepared_statement_cache();
        self.sql.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, true).sql()?;
        let emptied = self.sql.execute_batch("VACUUM").sql();
        self.sql.set_db_config(DbConfig::SQLITE_DBCONFIG_RESET_DATABASE, false).sql()?;
        emptied.and_then(|()| self.create())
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
