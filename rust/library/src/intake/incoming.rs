//! The library's copy of an imported file, which appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::layout::{self, INDEX};

const PREFIX: &str = "incoming-";

/// A copy that is not yet in its place, and goes again when it is dropped.
pub(super) struct Incoming(PathBuf);

impl Incoming {
    /// Only the index's writer may make one. It lies in the library even if the index is kept
    /// elsewhere, because a rename cannot cross disks.
    pub(super) fn write(library: &Path, bytes: &[u8], must_sync: bool) -> io::Result<Self> {
        let copy = Self(library.join(format!("{INDEX}/{PREFIX}{}", std::process::id())));
        let mut file = in_new_folders(&copy.0, || File::create(&copy.0))?;
        file.write_all(bytes)?;
        // Finer than the system's own stamp, which many files would share: it keeps their order.
        _ = file.set_modified(SystemTime::now());
        if must_sync {
            file.sync_all()?;
        }
        Ok(copy)
    }

    pub(super) fn put_at(self, place: &Path) -> io::Result<()> {
        in_new_folders(place, || fs::rename(&self.0, place))
    }

    /// Any that a new writer finds were left by a kill.
    pub(super) fn clear_all(library: &Path) {
        for entry in fs::read_dir(library.join(INDEX)).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

impl Drop for Incoming {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}

/// Where in the library the content lies or will lie, and whether it is new. A copy that its owner
/// has edited since is not written over.
pub(super) fn path_for(library: &Path, folder: &str, name: &str, bytes: &[u8]) -> (String, bool) {
    let mut checksum = crc32fast::hash(bytes);
    loop {
        let path = format!("{folder}{}", layout::with_checksum(checksum, name));
        match holds(&library.join(&path), bytes) {
            Ok(false) => checksum = checksum.wrapping_add(1),
            there => return (path, there.is_err()),
        }
    }
}

/// Compares piece by piece, so that a large file is not in memory twice.
fn holds(path: &Path, mut bytes: &[u8]) -> io::Result<bool> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    loop {
        let piece = file.fill_buf()?;
        let length = piece.len();
        match bytes.strip_prefix(piece) {
            Some(rest) if length > 0 => bytes = rest,
            rest => return Ok(rest.is_some_and(<[u8]>::is_empty)),
        }
        file.consume(length);
    }
}

fn in_new_folders<T>(path: &Path, make: impl Fn() -> io::Result<T>) -> io::Result<T> {
    make().or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make()))
}
