//! The slow parts of the library, which run in the background.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::shelf::{Problem, Problems, Shelf, modified, read_file, shown_name};
use super::trash;
use crate::job::Watch;
use crate::storage::files;
use crate::storage::names::{DAMAGED, forget_deletions, unused_name};

const LONGEST_NAME: usize = 50;

/// Something to import.
#[derive(Clone, Debug)]
pub enum Source {
    /// A file, or a folder with all that is in it.
    Path(PathBuf),
    /// A name and the content, as from the clipboard.
    Bytes(String, Vec<u8>),
}

#[derive(Default)]
pub(super) struct Loaded {
    pub(super) shelves: Vec<Shelf>,
    pub(super) problems: Problems,
}

fn go_on(watch: &Watch, done: usize, of: usize) -> impl Fn(f32) -> bool {
    move |fraction| {
        watch.report((done as f32 + fraction) / of as f32);
        !watch.is_stopped()
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Reads the library's files that are new or have changed.
pub(super) fn scan(
    folder: &Path,
    known: &HashMap<PathBuf, Option<SystemTime>>,
    watch: &Watch,
) -> Loaded {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.retain(|path| {
        path.is_file() && !is_hidden(path) && known.get(path) != Some(&modified(path))
    });
    // The small ones first, so that cancelling over a huge file still lists the player's own games.
    paths.sort_by_cached_key(|path| fs::metadata(path).map_or(0, |metadata| metadata.len()));
    let (mut loaded, count) = (Loaded::default(), paths.len());
    for (index, path) in paths.into_iter().enumerate().take_while(|_| !watch.is_stopped()) {
        let bytes = match read_file(&path) {
            Ok(bytes) => bytes,
            Err(problem) => {
                loaded.problems.push((shown_name(&path), problem));
                continue;
            }
        };
        // Flaws within a file were reported when it was imported.
        match Shelf::read(path.clone(), bytes, &mut Vec::new(), &go_on(watch, index, count)) {
            Some(mut shelf) => {
                trash::apply(&mut shelf);
                if !trash::purge_if_empty(&shelf) {
                    loaded.shelves.push(shelf);
                }
            }
            None if watch.is_stopped() => {}
            None => loaded.problems.push((shown_name(&path), set_aside(&path, folder))),
        }
    }
    loaded
}

/// A file without a game has no row to be deleted by, and would be reported for ever.
fn set_aside(path: &Path, library: &Path) -> Problem {
    let aside = unused_name(&library.with_file_name(DAMAGED), path);
    match files::rename(path, &aside) {
        Ok(()) => Problem::SetAside(aside),
        Err(error) => Problem::NotKept(error.to_string()),
    }
}

/// Lists each source's games and keeps a copy of it in `folder`. The originals are only read.
pub(super) fn import(folder: &Path, sources: Vec<Source>, watch: &Watch) -> Loaded {
    let sources: Vec<_> = sources.into_iter().flat_map(|source| unfold(source, watch)).collect();
    let (mut loaded, count) = (Loaded::default(), sources.len());
    for (index, source) in sources.into_iter().enumerate().take_while(|_| !watch.is_stopped()) {
        let (name, content) = match source {
            Source::Bytes(name, bytes) => (name, Ok(bytes)),
            Source::Path(path) => (
                path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                read_file(&path),
            ),
        };
        match content {
            Ok(bytes) => {
                let path =
                    folder.join(format!("{:08x}~{}", crc32fast::hash(&bytes), portable(&name)));
                let shelf = Shelf::read(
                    path,
                    bytes.clone(),
                    &mut loaded.problems,
                    &go_on(watch, index, count),
                );
                let Some(mut shelf) = shelf else { continue };
                forget_deletions(&shelf.path);
                if let Err(error) = files::create(&shelf.path, &bytes) {
                    loaded.problems.push((name, Problem::NotKept(error.to_string())));
                }
                shelf.modified = modified(&shelf.path);
                loaded.shelves.push(shelf);
            }
            Err(problem) => loaded.problems.push((name, problem)),
        }
    }
    loaded
}

fn unfold(source: Source, watch: &Watch) -> Vec<Source> {
    match source {
        Source::Path(folder) if folder.is_dir() => {
            let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
            let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
            let paths =
                entries.take_while(|_| !watch.is_stopped()).filter_map(|entry| match entry {
                    Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
                    Err(error) => error.path().map(Path::to_owned),
                });
            paths.map(Source::Path).collect()
        }
        single => vec![single],
    }
}

/// A name that every file system accepts.
fn portable(name: &str) -> String {
    let is_allowed = |c: char| c.is_alphanumeric() || " .-_()".contains(c);
    let name: String =
        name.chars().take(LONGEST_NAME).map(|c| if is_allowed(c) { c } else { '_' }).collect();
    name.trim_end_matches([' ', '.']).to_owned()
}
