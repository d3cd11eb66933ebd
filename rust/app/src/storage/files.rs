//! Changing files so that a kill at any instant leaves the old content or the new, never a mix.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

/// Replaces the file at `path` in one step.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    patiently(|| {
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    })
}

/// Like [`write_atomically`], in a folder that may not be there yet.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_room_for(path).and_then(|()| write_atomically(path, bytes))
}

/// Needs no room on a full disk.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    make_room_for(to).and_then(|()| patiently(|| fs::rename(from, to)))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if path.exists() { patiently(|| fs::remove_file(path)) } else { Ok(()) }
}

/// A file to lock, even on a read-only disk. Windows does not lock one opened only to append.
pub(crate) fn open_lock(path: &Path) -> Option<File> {
    _ = make_room_for(path);
    let writable = File::options().write(true).create(true).truncate(false).open(path);
    writable.or_else(|_| File::open(path)).ok()
}

/// Removes what writes that were killed at least `age` ago have left in `folder`.
pub(crate) fn remove_unfinished_writes(folder: &Path, age: Duration, is_ours: fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
        let is_draft = parts.is_some_and(|(target, random)| {
            is_ours(target)
                && random.len() == 6
                && random.chars().all(|c| c.is_ascii_alphanumeric())
        });
        let is_old = || {
            let modified = entry.metadata().and_then(|file| file.modified());
            modified.is_ok_and(|time| time.elapsed().unwrap_or_default() >= age)
        };
        if is_draft && is_old() {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn make_room_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    // On Windows a virus scanner or the indexer may hold a file for a moment.
    let pauses: &[u64] = if cfg!(windows) { &[5, 20, 75] } else { &[] };
    retry(pauses, change)
}

fn retry(pauses: &[u64], change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    for &milliseconds in pauses {
        match change() {
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(milliseconds));
            }
            result => return result,
        }
    }
    change()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn only_a_held_file_is_waited_for() {
        for (kind, expected) in
            [(io::ErrorKind::PermissionDenied, 3), (io::ErrorKind::StorageFull, 1)]
        {
            let tries = Cell::new(0);
            let result = retry(&[0, 0], || {
                tries.set(tries.get() + 1);
                Err(kind.into())
            });
            assert_eq!((result.unwrap_err().kind(), tries.get()), (kind, expected));
        }
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_a_scanner_holds_for_a_moment_is_replaced() {
        use std::os::windows::fs::OpenOptionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        fs::write(&path, "old").unwrap();
        let scanner = Cell::new(File::options().read(true).share_mode(0).open(&path).ok());
        let mut refusals = Cell::new(0);
        retry(&[0], || {
            let result = fs::rename(&path, folder.path().join("moved.pgn"));
            refusals.set(refusals.get() + i32::from(result.is_err()));
            drop(scanner.take());
            result
        })
        .unwrap();
        assert_eq!(*refusals.get_mut(), 1);
    }
}
