//! Where the app keeps what it can build again: the library's index and the endgame tables.

use std::fs;
use std::path::{Path, PathBuf};

use xiangqi_library::Database;

const ENDGAMES: &str = "endgames";

/// The folders of the files that can be deleted with nothing lost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rebuildable {
    /// For [`Librarian::with_index_in`](crate::Librarian::with_index_in).
    pub index: PathBuf,
    /// For the endgame tables.
    pub endgames: PathBuf,
}

impl Rebuildable {
    /// The usual places, in the app's folder and in its library.
    pub fn among_saves(root: &Path, library: &Path) -> Self {
        Self { index: Database::usual_index_folder(library), endgames: root.join(ENDGAMES) }
    }

    /// Goes over to `cache`, and deletes what was built in the old places. A phone's backup leaves
    /// the cache out, and Android's stops altogether once the rest passes 25 MB.
    pub fn move_to(&mut self, cache: &Path) {
        for (folder, name) in [(&mut self.index, "index"), (&mut self.endgames, ENDGAMES)] {
            let old = std::mem::replace(folder, cache.join(name));
            if old != *folder {
                // What cannot be deleted now is tried again at the next start.
                _ = fs::remove_dir_all(old);
            }
        }
    }
}
