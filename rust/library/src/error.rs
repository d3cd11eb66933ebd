//! What can go wrong with the library, and with one file.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;
use xiangqi_records::{GameError, OpenError};

use crate::limits::{ZIP_BYTES, ZIP_DEPTH, ZIP_RATIO};

/// Why the library cannot do what was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("the library's index: {0}")]
    Index(String),
    #[error("the library's index is damaged, and could not be built again")]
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
        use ErrorCode::*;
        self.map_err(|error| match error.sqlite_error_code() {
            Some(
                DatabaseBusy
                | DatabaseLocked
                | DiskFull
                | SystemIoFailure
                | CannotOpen
                | ReadOnly
                | OutOfMemory
                | PermissionDenied
                | FileLockingProtocolFailed
                | TooBig,
            ) => Error::Index(error.to_string()),
            // A table or a row that is missing, or a value of the wrong type, is damage too.
            _ => Error::DamagedIndex,
        })
    }
}

/// For what the index checks of itself.
pub(crate) fn ensure_whole(is_whole: bool) -> Result<()> {
    if is_whole { Ok(()) } else { Err(Error::DamagedIndex) }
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
    /// Some entries of the catalogue were lost. The damaged file is kept at this path.
    DamagedCatalogue(PathBuf),
    /// It is a zip that unpacks to too much, or lies in too many others.
    ZipTooLarge,
    /// It is a zip that does not say what encoding its files' names are in.
    DoubtfulNames,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(f, "cannot be read: {cause}"),
            Self::NotRecords(error) => error.fmt(f),
            Self::BadGame(error) => write!(f, "{error}; the game is left out"),
            Self::NotKept(cause) => write!(f, "cannot be kept: {cause}"),
            Self::SetAside(path) => write!(f, "cannot be read, and is kept as {}", path.display()),
            Self::ZipTooLarge => write!(
                f,
                "a zip may unpack to {ZIP_RATIO} times its size and to {} GiB, and zips may lie \
                 {ZIP_DEPTH} deep; unpack this one and import its files",
                ZIP_BYTES >> 30
            ),
            Self::DoubtfulNames => {
                f.write_str("the encoding of its files' names is uncertain, so they may be garbled")
            }
            Self::DamagedCatalogue(path) => {
                write!(f, "some entries are damaged, and are kept in {}", path.display())
            }
        }
    }
}
