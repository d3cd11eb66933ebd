//! Works off a backlog in the background, and tries again until nothing is left of it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use xiangqi_play::Job;

use super::backlog::{Backlog, Change};
use super::document::Document;
use super::names::{DAMAGED, unused_name};
use super::notice::Notice;

const RETRY: Duration = Duration::from_secs(2);

/// The changes on their way to the disk, shared with the jobs that must see them there. Only
/// `backlog` stays locked while the disk is busy.
#[derive(Default)]
pub(crate) struct Queue {
    root: PathBuf,
    inbox: Mutex<Vec<(PathBuf, Change)>>,
    backlog: Mutex<Backlog>,
    notices: Mutex<Vec<Notice>>,
    merged_progress: Mutex<Option<Document>>,
}

impl Queue {
    /// Tries every change now, and gives what is left.
    pub(crate) fn flush(&self) -> MutexGuard<'_, Backlog> {
        let mut backlog = lock(&self.backlog);
        let arrivals = std::mem::take(&mut *lock(&self.inbox));
        for (path, change) in arrivals {
            backlog.add(path, change);
        }
        backlog.work_off(&self.root);
        self.tell(backlog.notices.drain(..));
        if let Some(progress) = backlog.merged_progress.take() {
            *lock(&self.merged_progress) = Some(progress);
        }
        backlog
    }

    pub(crate) fn tell(&self, notices: impl IntoIterator<Item = Notice>) {
        lock(&self.notices).extend(notices);
    }

    pub(crate) fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }

    /// The progress file as it was last written, which may have entries of other running copies.
    pub(crate) fn take_merged_progress(&self) -> Option<Document> {
        lock(&self.merged_progress).take()
    }
}

/// Dropping it tries all that is left once more, and gives up what then still fails.
pub(crate) struct Writer {
    queue: Arc<Queue>,
    job: Job<()>,
}

impl Writer {
    pub(crate) fn new(root: PathBuf) -> Self {
        let queue = Arc::new(Queue { root, ..Queue::default() });
        let shared = Arc::clone(&queue);
        let job = Job::start(move |watch| {
            while !watch.is_stopped() {
                let is_done = shared.flush().is_empty();
                if is_done { std::thread::park() } else { std::thread::park_timeout(RETRY) }
            }
        });
        Self { queue, job }
    }

    pub(crate) fn queue(&self) -> Arc<Queue> {
        Arc::clone(&self.queue)
    }

    pub(crate) fn change(&self, path: PathBuf, change: Change) {
        lock(&self.queue.inbox).push((path, change));
        self.job.wake();
        // The system would not run the thread.
        if self.job.is_finished() {
            drop(self.queue.flush());
        }
    }

    /// The file's content if it has one that `parse` accepts. A damaged file is set aside, and until
    /// that has worked it is not written to. This waits for the disk, so it is for opening the store.
    pub(crate) fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Option<T> {
        if self.queue.flush().holds(path) || !path.exists() {
            return None;
        }
        let bytes = std::fs::read(path).map_err(|error| error.to_string());
        let cause = match bytes.and_then(|bytes| parse(&bytes)) {
            Ok(content) => return Some(content),
            Err(cause) => cause,
        };
        let aside = unused_name(&self.queue.root.join(DAMAGED), path);
        self.change(path.to_owned(), Change::MoveTo(aside.clone()));
        let path = if self.queue.flush().holds(path) { path.to_owned() } else { aside };
        self.queue.tell([Notice::SetAside { path, cause }]);
        None
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // A job may outlive the store, and must not write to a folder that another copy has taken.
        *self.queue.flush() = Backlog::default();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
