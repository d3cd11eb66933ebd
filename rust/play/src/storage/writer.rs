//! Works off a backlog in the background, and tries again until nothing is left of it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::backlog::{Backlog, Change};
use super::names::{DAMAGED, unused_name};
use super::notice::Notice;
use crate::job::Job;

const RETRY: Duration = Duration::from_secs(2);

struct Shared {
    root: PathBuf,
    /// Apart from the backlog, so that adding a change never waits for the disk.
    inbox: Mutex<Vec<(PathBuf, Change)>>,
    backlog: Mutex<Backlog>,
}

impl Shared {
    fn work_off(&self) -> MutexGuard<'_, Backlog> {
        let mut backlog = lock(&self.backlog);
        let arrivals = std::mem::take(&mut *lock(&self.inbox));
        arrivals.into_iter().for_each(|(path, change)| backlog.add(path, change));
        backlog.work_off(&self.root);
        backlog
    }
}

/// Dropping it tries all that is left once more.
pub(super) struct Writer {
    shared: Arc<Shared>,
    job: Job<()>,
}

impl Writer {
    pub(super) fn new(root: PathBuf) -> Self {
        let shared = Arc::new(Shared { root, inbox: Mutex::default(), backlog: Mutex::default() });
        let own = Arc::clone(&shared);
        let job = Job::start(move |watch| {
            while !watch.is_stopped() {
                let is_done = own.work_off().is_empty();
                if is_done { std::thread::park() } else { std::thread::park_timeout(RETRY) }
            }
        });
        Self { shared, job }
    }

    pub(super) fn change(&self, path: PathBuf, change: Change) {
        lock(&self.shared.inbox).push((path, change));
        self.job.wake();
        // The system would not run the thread.
        if self.job.is_finished() {
            drop(self.flush());
        }
    }

    /// Tries every change now, and gives what is left.
    pub(super) fn flush(&self) -> MutexGuard<'_, Backlog> {
        self.shared.work_off()
    }

    /// The file's content if it has one that `parse` accepts. A damaged file is set aside, and until
    /// that has worked it is not written to.
    pub(super) fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Option<T> {
        let bytes = self.flush().read(path)?;
        let cause = match bytes.map_err(|error| error.to_string()).and_then(|it| parse(&it)) {
            Ok(content) => return Some(content),
            Err(cause) => cause,
        };
        let aside = unused_name(&self.shared.root.join(DAMAGED), path);
        self.change(path.to_owned(), Change::MoveTo(aside.clone()));
        let mut backlog = self.flush();
        let path = if backlog.holds(path) { path.to_owned() } else { aside };
        backlog.notices.push(Notice::SetAside { path, cause });
        None
    }

    pub(super) fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.shared.backlog).notices)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        drop(self.flush());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
