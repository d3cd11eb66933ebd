//! The files in a library's folder.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub(crate) struct File {
    pub(crate) place: PathBuf,
    /// From the library's folder, with `/`.
    pub(crate) path: String,
    pub(crate) metadata: Metadata,
}

/// All that are not hidden, in folders and behind links too.
pub(crate) fn files(library: &Path) -> impl Iterator<Item = File> {
    let walk = WalkDir::new(library).min_depth(1).follow_links(true).into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    entries.flatten().filter_map(move |entry| {
        let metadata = entry.metadata().ok().filter(Metadata::is_file)?;
        Some(File { path: path_in(library, entry.path())?, place: entry.into_path(), metadata })
    })
}

/// None if `place` is not in the library.
pub(crate) fn path_in(library: &Path, place: &Path) -> Option<String> {
    let parts = place.strip_prefix(library).ok()?.iter();
    Some(parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
