//! Slow work on a thread of its own, so that the board never freezes. Searches, reading and saving
//! all run this way.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;

/// The engine's search needs more than the default on phones.
const STACK_BYTES: usize = 8 << 20;

/// The threads of jobs that were dropped, which may not have noticed yet.
static ABANDONED: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// How slow work tells of its progress and learns that it should stop.
#[derive(Debug, Default)]
pub struct Watch {
    stop: AtomicBool,
    progress: AtomicU32,
}

impl Watch {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }

    /// Tells how far the work has come, from 0 to 1.
    pub fn report(&self, progress: f32) {
        self.progress.store(progress.to_bits(), Ordering::Relaxed);
    }

    /// Whether the work should end early.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The same, as searches take it.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }
}

/// Work under way. Dropping it stops the work, without waiting for that.
#[derive(Debug)]
pub struct Job<T> {
    watch: Arc<Watch>,
    /// None if the system would not run it.
    thread: Option<JoinHandle<()>>,
    result: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which should look at its [`Watch`] often.
    pub fn start(work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let (shared, (sender, result)) = (Arc::clone(&watch), mpsc::channel());
        let builder =
            std::thread::Builder::new().name("xiangqi job".into()).stack_size(STACK_BYTES);
        let thread = builder.spawn(move || _ = sender.send(work(&shared)));
        Self { watch, thread: thread.ok(), result }
    }
}

impl<T> Job<T> {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.watch.progress()
    }

    /// Asks the work to stop, without waiting for it.
    pub fn stop(&self) {
        self.watch.stop.store(true, Ordering::Relaxed);
        self.wake();
    }

    /// Whether [`Self::finish`] would return at once.
    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for the result. There is none if the system would not run the thread.
    pub fn finish(mut self) -> Option<T> {
        self.thread.take()?.join().ok()?;
        self.result.try_recv().ok()
    }

    /// For work that parks its thread while it has nothing to do.
    pub fn wake(&self) {
        if let Some(thread) = &self.thread {
            thread.thread().unpark();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
        let mut abandoned = ABANDONED.lock().unwrap_or_else(PoisonError::into_inner);
        abandoned.extend(self.thread.take());
        abandoned.retain(|thread| !thread.is_finished());
    }
}

/// Waits until the work of every dropped [`Job`] has ended. A library must do so before its code is
/// unloaded.
pub fn wait_for_abandoned_jobs() {
    // The lock is not held while waiting, since a job may drop other jobs as it ends.
    let next = || ABANDONED.lock().unwrap_or_else(PoisonError::into_inner).pop();
    while let Some(thread) = next() {
        _ = thread.join();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_does_not_wait_for_its_work() {
        let ((release, released), (tell, told)) = (mpsc::channel(), mpsc::channel());
        drop(Job::start(move |watch| {
            released.recv().unwrap();
            tell.send(watch.is_stopped()).unwrap();
        }));
        release.send(()).unwrap();
        wait_for_abandoned_jobs();
        assert_eq!(told.try_recv(), Ok(true));
    }
}
