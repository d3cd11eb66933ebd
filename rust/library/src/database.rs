//! An open library. Its methods lie with their jobs, in `intake`, `query`, `changes` and `erase`.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::catalogue::{Catalogue, CatalogueFolder};
use crate::edits::Edits;
use crate::error::{Error, Result};
use crate::index::Index;
use crate::index::totals::Totals;
use crate::layout::INDEX;

/// The games in a folder. Open one for each thread: a search never waits for an import.
#[derive(Debug)]
pub struct Database {
    pub(crate) folder: PathBuf,
    index_folder: PathBuf,
    pub(crate) index: Index,
    pub(crate) catalogue: CatalogueFolder,
}

impl Database {
    /// Opens the folder's index as it was left; [`Self::refresh`] brings it up to date. Where
    /// nothing can be written, the index is kept in memory.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Self::open_with_index_in(&folder, Self::usual_index_folder(folder.as_ref()))
    }

    /// The same, with the index in a folder of its own, which may be on another disk. All who use
    /// the library at one time must name the same folder, since writers take turns through the index.
    pub fn open_with_index_in(folder: impl AsRef<Path>, index_folder: PathBuf) -> Result<Self> {
        let folder = folder.as_ref().to_owned();
        _ = std::fs::create_dir_all(&folder);
        let (index, catalogue) = (Index::open(&index_folder)?, CatalogueFolder::new(&folder));
        Ok(Self { folder, index_folder, index, catalogue })
    }

    /// Where [`Self::open`] keeps the index of the library in `folder`.
    pub fn usual_index_folder(folder: &Path) -> PathBuf {
        folder.join(INDEX)
    }

    /// The same library for another thread, without reading its catalogue again.
    pub fn another(&self) -> Result<Self> {
        Ok(Self {
            folder: self.folder.clone(),
            index_folder: self.index_folder.clone(),
            index: Index::open(&self.index_folder)?,
            catalogue: self.catalogue.clone(),
        })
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
        self.index.snapshot(|sql| {
            if Totals::read(sql)?.is_being_mended {
                return Err(Error::DamagedIndex);
            }
            question(sql, &catalogue)
        })
    }
}
