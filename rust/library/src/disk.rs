//! Writing in the library's folder, which other programs use at the same time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Result};
use crate::layout::LOCK;

/// The file appears whole or not at all, and is on the disk when this returns.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(Error::at(path))
}

/// The names in a folder, in order. One that is not there has none.
pub(crate) fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        // Systems differ in the error that they give for a file in the folder's place.
        Err(error) if is_absent(&error) || folder.is_file() => return Ok(Vec::new()),
        entries => entries.map_err(Error::at(folder))?,
    };
    let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>().map_err(Error::at(folder))?;
    names.sort_unstable();
    Ok(names)
}

pub(crate) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Held while a change reads the library and then writes what follows from that.
pub(crate) struct Lock {
    _other_programs: Option<File>,
    _other_threads: MutexGuard<'static, ()>,
}

/// A disk without locks, as on Android, is still written to.
pub(crate) fn lock(library: &Path) -> Lock {
    static THREADS: Mutex<()> = Mutex::new(());
    let threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
    let file = File::options().write(true).create(true).truncate(false).open(library.join(LOCK));
    if let Ok(file) = &file {
        _ = file.lock();
    }
    Lock { _other_programs: file.ok(), _other_threads: threads }
}
