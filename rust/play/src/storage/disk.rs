//! Reading and writing that never overwrites what should be kept, and reports what goes wrong.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::names::unused_name;
use super::writer::Writer;

/// Something about files that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file could not be read and was moved out of the way, unchanged.
    SetAside {
        /// Where it is now.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A file could not be written. Said once, until writing it works again.
    NotSaved {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: String,
    },
}

pub(super) struct Disk {
    writer: Writer,
    damaged_folder: PathBuf,
    /// Files that may not be written until they have been moved, and where to.
    awaiting_move: HashMap<PathBuf, PathBuf>,
    failing: HashSet<PathBuf>,
    notices: Vec<Notice>,
}

impl Disk {
    pub(super) fn new(damaged_folder: PathBuf) -> Self {
        let (awaiting_move, failing, notices) = Default::default();
        Self { writer: Writer::new(), damaged_folder, awaiting_move, failing, notices }
    }

    /// The file's content if it has one that `parse` accepts. A damaged file is set aside.
    pub(super) fn read<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Option<T> {
        self.writer.flush();
        if !path.exists() {
            return None;
        }
        let cause =
            match fs::read(path).map_err(|error| error.to_string()).and_then(|it| parse(&it)) {
                Ok(content) => return Some(content),
                Err(cause) => cause,
            };
        let aside = unused_name(&self.damaged_folder, path);
        let path = if self.move_away(path, aside.clone()) { aside } else { path.to_owned() };
        self.notices.push(Notice::SetAside { path, cause });
        None
    }

    pub(super) fn write(
        &mut self,
        path: PathBuf,
        content: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) {
        if self.retry_move(&path) {
            self.writer.write(path, content);
        }
    }

    /// Waits for the queued writes, and says whether the last one to `path` worked.
    pub(super) fn flush(&mut self, path: &Path) -> bool {
        self.writer.flush();
        self.collect_receipts();
        !self.failing.contains(path)
    }

    /// Renames a file, which needs no room on a full disk. Until that works it is not written to.
    pub(super) fn move_away(&mut self, from: &Path, to: PathBuf) -> bool {
        self.writer.flush();
        self.awaiting_move.entry(from.to_owned()).or_insert(to);
        self.retry_move(from)
    }

    pub(super) fn remove(&mut self, path: &Path) {
        self.writer.flush();
        if self.retry_move(path) {
            _ = fs::remove_file(path);
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        self.collect_receipts();
        std::mem::take(&mut self.notices)
    }

    fn retry_move(&mut self, from: &Path) -> bool {
        let Some(to) = self.awaiting_move.remove(from).filter(|_| from.exists()) else {
            return true;
        };
        let moved =
            to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, &to));
        let has_moved = moved.is_ok();
        if !has_moved {
            self.awaiting_move.insert(from.to_owned(), to);
        }
        self.record(from.to_owned(), moved);
        has_moved
    }

    fn collect_receipts(&mut self) {
        for (path, result) in self.writer.receipts() {
            self.record(path, result);
        }
    }

    fn record(&mut self, path: PathBuf, result: io::Result<()>) {
        match result {
            Ok(()) => _ = self.failing.remove(&path),
            Err(error) if self.failing.insert(path.clone()) => {
                self.notices.push(Notice::NotSaved { path, cause: error.to_string() });
            }
            Err(_) => {}
        }
    }
}
