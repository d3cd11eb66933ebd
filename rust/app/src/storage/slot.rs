//! A folder for the game and the study in progress, of which each running copy holds its own.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files;
use super::names::{GAME, LOCK, NETWORK, STUDY, STUDY_NOTE};

const MOST_COPIES: usize = 64;

/// Held through a lock that the system lets go of when the process ends, however it ends.
pub(crate) struct Slot {
    pub(crate) folder: PathBuf,
    /// Whether another copy was running when the slot was claimed.
    pub(crate) has_company: bool,
    _lock: Option<Lock>,
}

struct Lock(File);

impl Drop for Lock {
    /// Closing is not enough while a program that is being started has a copy of the handle.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

impl Slot {
    /// Takes the free slot with the latest game that `is_under_way`. The other free ones come with it,
    /// still locked, so that what copies now gone have left there can be filed.
    pub(crate) fn claim(root: &Path, is_under_way: fn(&[u8]) -> bool) -> (Self, Vec<Self>) {
        let (mut free, mut has_company) = (Vec::new(), false);
        for folder in (1..=MOST_COPIES).map(|number| root.join(format!("current/{number}"))) {
            if !free.is_empty() && !folder.exists() {
                break;
            }
            let slot = Self::try_lock(folder);
            has_company |= slot.is_none();
            free.extend(slot);
        }
        free.reverse();
        free.sort_by_cached_key(|slot| {
            let game = slot.folder.join(GAME);
            let last_played = fs::metadata(&game).and_then(|file| file.modified()).ok();
            (fs::read(&game).is_ok_and(|save| is_under_way(&save)), last_played)
        });
        let overflow = || Self {
            folder: root.join(format!("current/process-{}", std::process::id())),
            has_company,
            _lock: None,
        };
        (Self { has_company, ..free.pop().unwrap_or_else(overflow) }, free)
    }

    /// A disk that is read-only or has no locks still gives a slot, since play must go on.
    fn try_lock(folder: PathBuf) -> Option<Self> {
        let lock = files::open_lock(&folder.join(LOCK));
        if matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
            return None;
        }
        files::remove_unfinished_writes(&folder, Duration::ZERO, |name| {
            [GAME, NETWORK, STUDY, STUDY_NOTE].contains(&name)
        });
        Some(Self { folder, has_company: false, _lock: lock.map(Lock) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_free_once_it_is_dropped_even_if_its_handle_was_copied() {
        let root = tempfile::tempdir().unwrap();
        let (slot, _) = Slot::claim(root.path(), |_| true);
        let (folder, _copy) = (slot.folder.clone(), slot._lock.as_ref().unwrap().0.try_clone());
        drop(slot);
        assert_eq!(Slot::claim(root.path(), |_| true).0.folder, folder);
    }
}
