//! An open library. Its methods lie with their jobs, in `intake`, `query` and `changes`.

use std::path::{Path, PathBuf};

use crate::catalogue::CatalogueFile;
use crate::error::{Error, Result};
use crate::index::Index;

/// The games in a folder. Open one for each thread: a search never waits for an import.
#[derive(Debug)]
pub struct Database {
    pub(crate) folder: PathBuf,
    pub(crate) index: Index,
    pub(crate) catalogue: CatalogueFile,
}

impl Database {
    /// Opens the folder's index as it was left; [`Self::refresh`] brings it up to date. Where
    /// nothing can be written, the index is kept in memory.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref().to_owned();
        Ok(Self { index: Index::open(&folder)?, catalogue: CatalogueFile::new(&folder), folder })
    }

    /// Empties an index that `work` finds damaged, so that the next refresh can fill it again.
    pub(crate) fn mending<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = work(self);
        if matches!(result, Err(Error::DamagedIndex)) {
            self.index.reset()?;
        }
        result
    }
}
