//! The deletions of versions before the catalogue: empty files in `.deleted/FILE/`.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use xiangqi_records::{Collection, Edition};

use crate::ids::number_for;
use crate::layout::MARKERS;

/// `0` hides the whole file, `game-N` its game N, and a bare `N` the games that version 0.1.0, which
/// parted some texts differently, took for game N.
#[derive(Default)]
pub(super) struct Markers(BTreeSet<String>);

impl Markers {
    /// By the name of the file that they concern.
    pub(super) fn all(library: &Path) -> HashMap<String, Self> {
        let folder = library.join(MARKERS);
        names(&folder)
            .map(|file| (names(&folder.join(&file)).collect(), file))
            .map(|(it, file)| (file, Self(it)))
            .collect()
    }

    pub(super) fn forget(library: &Path, file: &str) {
        _ = fs::remove_dir_all(library.join(MARKERS).join(file));
    }

    pub(super) fn digest(&self) -> i64 {
        self.0.iter().fold(0, |digest, name| digest ^ number_for(name) as i64)
    }

    /// Tells, by its number, whether a game of `collection` is deleted.
    pub(super) fn hide(&self, collection: &Collection) -> impl Fn(usize) -> bool + use<'_> {
        let has_former = self.0.iter().any(|name| name.parse().is_ok_and(|it: usize| it > 0));
        let former =
            if has_former { collection.former_numbers(Edition::First) } else { Vec::new() };
        move |number| {
            let former = former.get(number - 1).copied().flatten();
            !self.0.is_empty()
                && (self.0.contains("0")
                    || self.0.contains(&format!("game-{number}"))
                    || former.is_some_and(|it| self.0.contains(&it.to_string())))
        }
    }
}

fn names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned())
}
