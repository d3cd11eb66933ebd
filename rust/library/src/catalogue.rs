//! What the user has done to the library that its games' files do not show.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rangemap::RangeMap;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::ids::{CollectionId, GameId};
use crate::layout::{CATALOGUE, CATALOGUE_LOCK};

const VERSION: u32 = 1;
/// How long a deleted game can be restored.
const DAYS_KEPT: u64 = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Catalogue {
    /// The day of each deletion, counted from 1970.
    pub(crate) deleted: RangeMap<u64, u64>,
    pub(crate) moved: RangeMap<u64, CollectionId>,
    /// The collections that were renamed, or made by hand.
    pub(crate) names: BTreeMap<CollectionId, String>,
}

/// Games are listed as the first one's id and their number.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    deleted: Vec<(String, u32, u64)>,
    moved: Vec<(String, u32, String)>,
    names: BTreeMap<String, String>,
}

pub(crate) fn today() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400
}

/// The first day whose deletions can still be restored.
pub(crate) fn first_day_kept() -> u64 {
    today().saturating_sub(DAYS_KEPT).max(1)
}

impl Catalogue {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let saved =
            serde_json::from_slice::<Saved>(bytes).ok().filter(|it| it.version == VERSION)?;
        let ids = |first: &str, count: u32| {
            let first = first.parse::<GameId>().ok().filter(|_| count > 0)?.0;
            Some(first..first + u64::from(count))
        };
        let deleted = saved.deleted.iter().map(|(id, count, day)| Some((ids(id, *count)?, *day)));
        let moved =
            saved.moved.iter().map(|(id, count, to)| Some((ids(id, *count)?, to.parse().ok()?)));
        let names = saved.names.into_iter().map(|(id, name)| Some((id.parse().ok()?, name)));
        Some(Self {
            deleted: deleted.collect::<Option<_>>()?,
            moved: moved.collect::<Option<_>>()?,
            names: names.collect::<Option<_>>()?,
        })
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let first = |ids: &std::ops::Range<u64>| GameId(ids.start).to_string();
        let count = |ids: &std::ops::Range<u64>| (ids.end - ids.start) as u32;
        let moved = self.moved.iter().map(|(ids, to)| (first(ids), count(ids), to.to_string()));
        let saved = Saved {
            version: VERSION,
            deleted: self.deleted.iter().map(|(ids, &day)| (first(ids), count(ids), day)).collect(),
            moved: moved.collect(),
            names: self.names.iter().map(|(id, name)| (id.to_string(), name.clone())).collect(),
        };
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(&serde_json::to_vec(&saved)?)?;
        file.commit()
    }
}

/// The catalogue's file, which other programs may change at any moment.
#[derive(Debug)]
pub(crate) struct CatalogueFile {
    folder: PathBuf,
    bytes: Option<Vec<u8>>,
    /// Empty while the file is damaged.
    content: Catalogue,
    is_damaged: bool,
}

impl CatalogueFile {
    pub(crate) fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            bytes: None,
            content: Catalogue::default(),
            is_damaged: false,
        }
    }

    pub(crate) fn read(&mut self) -> Result<&Catalogue> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let path = self.folder.join(CATALOGUE);
        let bytes = match fs::read(&path) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => None,
            other => Some(other.map_err(Error::at(path))?),
        };
        if bytes != self.bytes {
            let content = bytes.as_deref().map(Catalogue::parse);
            self.is_damaged = content == Some(None);
            (self.content, self.bytes) = (content.flatten().unwrap_or_default(), bytes);
        }
        Ok(&self.content)
    }

    /// No other program reads the catalogue for a change of its own until this one is written.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Catalogue) -> T) -> Result<T> {
        let _lock = self.lock();
        self.set_aside_if_damaged()?;
        let mut changed = self.read()?.clone();
        let result = change(&mut changed);
        if changed != self.content {
            let path = self.folder.join(CATALOGUE);
            changed.write(&path).map_err(Error::at(path))?;
        }
        Ok(result)
    }

    /// Keeps a file that is damaged, or of a later version, from being written over.
    pub(crate) fn set_aside_if_damaged(&mut self) -> Result<Option<PathBuf>> {
        self.read()?;
        if !self.is_damaged {
            return Ok(None);
        }
        let checksum = crc32fast::hash(self.bytes.as_deref().unwrap_or_default());
        let aside = self.folder.join(format!(".catalogue-{checksum:08x}.json"));
        fs::rename(self.folder.join(CATALOGUE), &aside).map_err(Error::at(&aside))?;
        Ok(Some(aside))
    }

    /// A disk without locks is still written to.
    fn lock(&self) -> Option<File> {
        let path = self.folder.join(CATALOGUE_LOCK);
        let file = File::options().write(true).create(true).truncate(false).open(path);
        file.ok().inspect(|file| _ = file.lock())
    }
}
