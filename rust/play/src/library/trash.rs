//! Deletion that can be undone. A deleted game is an empty marker file beside the library, so the
//! file it lies in is never rewritten and two running copies cannot disagree.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use super::shelf::Shelf;
use crate::storage::names::{deletion_markers, forget_deletions};

/// The number that stands for every game of a file.
pub(super) const WHOLE_FILE: usize = 0;

pub(super) fn mark(file: &Path, number: usize) -> io::Result<()> {
    fs::create_dir_all(deletion_markers(file))?;
    fs::write(deletion_markers(file).join(number.to_string()), [])
}

pub(super) fn unmark(file: &Path, number: usize) -> io::Result<()> {
    fs::remove_file(deletion_markers(file).join(number.to_string()))
}

/// Brings the shelf's games into line with the markers.
pub(super) fn apply(shelf: &mut Shelf) {
    let entries = fs::read_dir(deletion_markers(&shelf.path)).into_iter().flatten().flatten();
    let numbers: HashSet<usize> =
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for game in &mut shelf.games {
        game.is_deleted =
            numbers.contains(&WHOLE_FILE) || numbers.contains(&game.bookmark.number());
    }
}

/// Removes the library's copy of a file once none of its games is left.
pub(super) fn purge_if_empty(shelf: &Shelf) -> bool {
    let is_gone =
        shelf.games.iter().all(|game| game.is_deleted) && fs::remove_file(&shelf.path).is_ok();
    if is_gone {
        forget_deletions(&shelf.path);
    }
    is_gone
}
