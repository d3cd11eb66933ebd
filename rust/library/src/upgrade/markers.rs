//! The deletions of the first release: empty files in `.deleted/FILE/`.

use std::collections::HashMap;
use std::path::Path;

use crate::disk;
use crate::error::Result;

/// `0` hides the whole file, a bare `N` what the first release took for game N, and `game-N` what the
/// second did.
pub(super) struct Markers(Vec<String>);

impl Markers {
    /// By the name of the file that they concern.
    pub(super) fn all(folder: &Path) -> Result<HashMap<String, Self>> {
        let read = |file: String| Ok((file.clone(), Self(disk::names_in(&folder.join(file))?)));
        disk::names_in(folder)?.into_iter().map(read).collect()
    }

    /// Whether they hide the game that the two releases gave these numbers.
    pub(super) fn hide(&self, first: Option<usize>, second: Option<usize>) -> bool {
        let has = |name: String| self.0.binary_search(&name).is_ok();
        has("0".into())
            || first.is_some_and(|number| has(number.to_string()))
            || second.is_some_and(|number| has(format!("game-{number}")))
    }
}
