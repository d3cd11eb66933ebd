//! What can go wrong with the library, and with one file.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;
use xiangqi_records::{GameError, OpenError};

/// Why the library cannot do what was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("the library's index: {0}")]
    Index(String),
    #[error("the library's index was damaged, and the next refresh builds it again")]
    DamagedIndex,
    #[error("the game is no longer in the library, or its file has changed")]
    NoSuchGame,
    #[error("the work was cancelled")]
    Cancelled,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn at(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File { path: path.into(), cause }
    }
}

/// Keeps SQLite's types out of the public interface, as a `From` would not.
pub(crate) trait Sql<T> {
    fn sql(self) -> Result<T>;
}

impl<T> Sql<T> for rusqlite::Result<T> {
    fn sql(self) -> Result<T> {
        self.map_err(|error| match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::DamagedIndex,
            Some(_) => Error::Index(error.to_string()),
            None if error == rusqlite::Error::QueryReturnedNoRows => Error::NoSuchGame,
            // A value of the wrong type or size.
            None => Error::DamagedIndex,
        })
    }
}

/// Why a file, or a game in it, could not be read or kept.
#[derive(Clone, Debug)]
pub enum Problem {
    /// The system refused to read it.
    Unreadable(String),
    /// It holds no games.
    NotRecords(OpenError),
    /// One of its games is beyond reading.
    BadGame(GameError),
    /// It is open, but the library's folder could not be written.
    NotKept(String),
    /// It lay in the library and could not be understood, and is now at this path.
    SetAside(PathBuf),
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(f, "cannot be read: {cause}"),
            Self::NotRecords(error) => error.fmt(f),
            Self::BadGame(error) => write!(f, "{error}; the game is left out"),
            Self::NotKept(cause) => write!(f, "cannot be kept: {cause}"),
            Self::SetAside(path) => write!(f, "cannot be read, and is kept as {}", path.display()),
        }
    }
}
