//! A folder for the game and the study in progress, of which each running copy holds its own.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::names::{GAME, STUDY};

const MOST_COPIES: usize = 64;

/// Held through a lock that the system lets go of when the process ends, however it ends.
pub(super) struct Slot {
    pub(super) folder: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// Takes the free slot with the latest game that `is_begun`. The other free ones come with it,
    /// still locked, so that what copies now gone have left there can be filed.
    pub(super) fn claim(root: &Path, is_begun: fn(&[u8]) -> bool) -> (Self, Vec<Self>) {
        let mut free = Vec::new();
        for folder in (1..=MOST_COPIES).map(|number| root.join(format!("current/{number}"))) {
            if !free.is_empty() && !folder.exists() {
                break;
            }
            free.extend(Self::try_lock(folder));
        }
        free.reverse();
        free.sort_by_cached_key(|slot| {
            let game = slot.folder.join(GAME);
            let last_played = fs::metadata(&game).and_then(|it| it.modified()).ok();
            (fs::read(&game).is_ok_and(|save| is_begun(&save)), last_played)
        });
        let overflow = || Self {
            folder: root.join(format!("current/process-{}", std::process::id())),
            _lock: None,
        };
        (free.pop().unwrap_or_else(overflow), free)
    }

    /// A disk that is read-only or has no locks still gives a slot, since play must go on.
    fn try_lock(folder: PathBuf) -> Option<Self> {
        _ = fs::create_dir_all(&folder);
        let path = folder.join("lock");
        let lock = File::options()
            .append(true)
            .create(true)
            .open(&path)
            .or_else(|_| File::open(&path))
            .ok();
        if matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
            return None;
        }
        remove_unfinished_writes(&folder);
        Some(Self { folder, _lock: lock })
    }
}

fn remove_unfinished_writes(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if [GAME, STUDY].iter().any(|file| name.starts_with(&format!(".{file}."))) {
            _ = fs::remove_file(entry.path());
        }
    }
}
