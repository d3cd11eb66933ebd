//! Changes to files that are still to be made. One that fails stays, and holds up only the later
//! changes to its own files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::{fs, io};

use xiangqi_library::{Editor, Edits};
use xiangqi_records::Record;

use super::document::{self, Document};
use super::files;
use super::names::{DAMAGED, LOCK, PROGRESS, unused_name};
use super::notice::Notice;
use super::progress_file;

/// Made when it is first needed, and never if a later write replaces it.
pub(crate) type Content = LazyLock<Vec<u8>, Box<dyn FnOnce() -> Vec<u8> + Send>>;

pub(crate) enum Change {
    Write(Content),
    /// Merges `changes` into a shared document. One that is gone or damaged becomes `whole`.
    Merge {
        changes: Document,
        whole: Document,
    },
    /// Saves a game in the library, whose folder is the path that goes with it.
    Edit {
        editor: Arc<Mutex<Editor>>,
        record: Box<Record>,
    },
    /// Files a played game in the library. Its notes may have been there, and have been deleted.
    File {
        library: PathBuf,
        game: Box<Record>,
    },
    MoveTo(PathBuf),
    Remove,
    /// Removes a folder of files that can be built again. What stays is tried at the next start.
    ClearFolder,
}

#[derive(Default)]
pub(crate) struct Backlog {
    changes: Vec<(PathBuf, Change)>,
    failing: HashSet<PathBuf>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) merged_progress: Option<Document>,
}

impl Backlog {
    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// However long the disk is full, each file has one write waiting between its moves.
    pub(crate) fn add(&mut self, path: PathBuf, change: Change) {
        if let Change::Edit { editor, .. } = &change {
            self.changes.retain(|(_, waiting)| {
                !matches!(waiting, Change::Edit { editor: other, .. } if Arc::ptr_eq(editor, other))
            });
        }
        let last = self.changes.iter_mut().rfind(|entry| concerns(entry, &path));
        match (last.filter(|(file, _)| *file == path).map(|(_, last)| last), change) {
            (
                Some(last @ (Change::Write(_) | Change::Remove)),
                next @ (Change::Write(_) | Change::Remove),
            ) => {
                *last = next;
            }
            (
                Some(Change::Merge { changes, whole }),
                Change::Merge { changes: more, whole: newer },
            ) => {
                document::merge(changes, &more);
                *whole = newer;
            }
            (_, change) => self.changes.push((path, change)),
        }
    }

    pub(crate) fn work_off(&mut self, root: &Path) {
        let mut held_up = HashSet::new();
        for entry in std::mem::take(&mut self.changes) {
            // Edits are of different games, so none waits for another.
            let must_wait = !matches!(entry.1, Change::Edit { .. })
                && held_up.iter().any(|path: &PathBuf| concerns(&entry, path));
            if must_wait || !self.attempt(&entry, root) {
                held_up.insert(entry.0.clone());
                if let Change::MoveTo(to) = &entry.1 {
                    held_up.insert(to.clone());
                }
                self.changes.push(entry);
            }
        }
    }

    /// Whether a change to the file, or a move onto it, is still waiting.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        self.changes.iter().any(|entry| concerns(entry, path))
    }

    fn attempt(&mut self, (path, change): &(PathBuf, Change), root: &Path) -> bool {
        let result = match change {
            Change::Write(content) => files::create(path, content),
            Change::Merge { changes, whole } => self.merge(path, changes, whole, root),
            Change::Edit { editor, record } => {
                let mut editor = editor.lock().unwrap_or_else(PoisonError::into_inner);
                editor.save(record).map_err(io_error)
            }
            Change::File { .. } if !path.exists() => Ok(()),
            Change::File { library, game } => {
                let kept = Edits::new(library.clone()).keep_played(game).map_err(io_error);
                kept.and_then(|()| files::rename(path, &unused_name(library, path)))
            }
            Change::MoveTo(_) if !path.exists() => Ok(()),
            Change::MoveTo(to) => files::rename(path, to),
            Change::Remove => files::remove(path),
            Change::ClearFolder => fs::remove_dir_all(path).or(Ok(())),
        };
        match &result {
            Ok(()) => _ = self.failing.remove(path),
            Err(error) if self.failing.insert(path.clone()) => {
                self.notices
                    .push(Notice::NotSaved { path: path.clone(), cause: error.to_string() });
            }
            Err(_) => {}
        }
        result.is_ok()
    }

    fn merge(
        &mut self,
        path: &Path,
        changes: &Document,
        whole: &Document,
        root: &Path,
    ) -> io::Result<()> {
        // Another copy must not write between this one's reading and writing.
        let lock = files::open_lock(&root.join(LOCK));
        if let Some(file) = &lock {
            _ = file.lock();
        }
        let on_disk = path.exists().then(|| fs::read(path)).transpose()?;
        let is_progress = path.ends_with(PROGRESS);
        let parse = if is_progress { progress_file::parse } else { document::parse };
        let mut document = match on_disk.as_deref().map(|bytes| (bytes, parse(bytes))) {
            Some((_, Ok(document))) => document,
            // A copy is kept, so that no kill finds the file gone and its entries not yet rewritten.
            Some((bytes, Err(cause))) if is_progress => {
                let copy = root.join(DAMAGED).join(progress_file::name_for_damaged(bytes));
                if !copy.exists() {
                    files::create(&copy, bytes)?;
                    self.notices.push(Notice::Mended { path: copy, cause });
                }
                progress_file::salvage(bytes)
            }
            Some((_, Err(cause))) => {
                let aside = unused_name(&root.join(DAMAGED), path);
                files::rename(path, &aside)?;
                self.notices.push(Notice::SetAside { path: aside, cause });
                whole.clone()
            }
            None => whole.clone(),
        };
        document::merge(&mut document, changes);
        if is_progress {
            self.merged_progress = Some(document.clone());
        }
        files::create(path, &document::to_bytes(document))
    }
}

fn io_error(error: xiangqi_library::Error) -> io::Error {
    match error {
        xiangqi_library::Error::File { cause, .. } => cause,
        other => io::Error::other(other),
    }
}

fn concerns((file, change): &(PathBuf, Change), path: &Path) -> bool {
    file == path || matches!(change, Change::MoveTo(to) if to == path)
}
