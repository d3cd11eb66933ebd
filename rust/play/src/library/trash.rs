//! Deletion that can be undone. A deleted game is an empty marker file beside the library, so the
//! file it lies in is never rewritten and two running copies cannot disagree.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::shelf::Shelf;
use crate::storage::names::{deletion_markers, forget_deletions};

/// What a marker hides.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Marker {
    WholeFile,
    /// A game by its number in its file.
    Game(usize),
    /// A game by the number that version 0.1.0 gave it, which parted some texts differently.
    FormerGame(usize),
}

impl Marker {
    fn path(self, file: &Path) -> PathBuf {
        deletion_markers(file).join(match self {
            Self::WholeFile => "0".to_owned(),
            Self::Game(number) => format!("game-{number}"),
            Self::FormerGame(number) => number.to_string(),
        })
    }

    fn named(name: &str) -> Option<Self> {
        match name.strip_prefix("game-") {
            Some(number) => number.parse().ok().map(Self::Game),
            None if name == "0" => Some(Self::WholeFile),
            None => name.parse().ok().map(Self::FormerGame),
        }
    }
}

pub(super) fn mark(file: &Path, marker: Marker) -> io::Result<()> {
    fs::create_dir_all(deletion_markers(file))?;
    fs::write(marker.path(file), [])
}

pub(super) fn unmark(file: &Path, marker: Marker) -> io::Result<()> {
    fs::remove_file(marker.path(file))
}

/// Brings the shelf's games into line with the markers.
pub(super) fn apply(shelf: &mut Shelf) {
    let entries = fs::read_dir(deletion_markers(&shelf.path)).into_iter().flatten().flatten();
    let markers: HashSet<_> =
        entries.filter_map(|entry| Marker::named(entry.file_name().to_str()?)).collect();
    if shelf.former_numbers.is_empty()
        && markers.iter().any(|it| matches!(it, Marker::FormerGame(_)))
    {
        shelf.former_numbers = shelf.collection.former_numbers();
    }
    for game in &mut shelf.games {
        let number = game.bookmark.number();
        let former = shelf.former_numbers.get(number - 1).copied().flatten();
        let mut own = [Marker::WholeFile, Marker::Game(number)]
            .into_iter()
            .chain(former.map(Marker::FormerGame));
        game.is_deleted = own.any(|marker| markers.contains(&marker));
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
