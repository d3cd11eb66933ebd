//! An open library. Its methods lie with their jobs, in `intake`, `query`, `changes` and `erase`.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::catalogue::{Catalogue, CatalogueFolder};
use crate::edits::Edits;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::index::totals::Totals;

/// The games in a folder. Open one for each thread: a search never waits for an import.
#[derive(Debug)]
pub struct Database {
    pub(crate) folder: PathBuf,
    pub(crate) index: Index,
    pub(crate) catalogue: CatalogueFolder,
}

impl Database {
    /// Opens the folder's index as it was left; [`Self::refresh`] brings it up to date. Where
    /// nothing can be written, the index is kept in memory.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        let folder = folder.as_ref().to_owned();
        Ok(Self { index: Index::open(&folder)?, catalogue: CatalogueFolder::new(&folder), folder })
    }

    /// The same library for another thread, without reading its catalogue again.
    pub fn another(&self) -> Result<Self> {
        let (folder, catalogue) = (self.folder.clone(), self.catalogue.clone());
        Ok(Self { index: Index::open(&folder)?, catalogue, folder })
    }

    pub(crate) fn edits(&self) -> Edits {
        Edits::with_catalogue(self.folder.clone(), self.catalogue.clone())
    }

    /// Asks a question of one state of the index and the catalogue. An index that turns out to be
    /// damaged is built again, and asked again.
    pub(crate) fn ask<T>(
        &self,
        mut question: impl FnMut(&Connection, &Catalogue) -> Result<T>,
    ) -> Result<T> {
        match self.ask_once(&mut question) {
            Err(Error::DamagedIndex) => {
                self.mend(&|_| true)?;
                self.ask_once(question)
            }
            answer => answer,
        }
    }

    /// Fails if the index is damaged, or has been emptied for that reason and not filled again.
    pub(crate) fn ask_once<T>(
        &self,
        question: impl FnOnce(&Connection, &Catalogue) -> Result<T>,
    ) -> Result<T> {
        let catalogue = self.catalogue.read()?;
        self.index.snapshot(|sql| match Totals::read(sql)?.is_being_mended {
            true => Err(Error::DamagedIndex),
            false => question(sql, &catalogue),
        })
    }
}
