//! Slow work on a thread of its own, so that the board never freezes. Searches, reading and saving
//! all run this way.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{JoinHandle, Thread};

/// The engine's search needs more than the default on phones.
const STACK_BYTES: usize = 8 << 20;

/// Every thread that may still be running, whether or not its job has been dropped.
static THREADS: Mutex<Vec<(Arc<Watch>, JoinHandle<()>)>> = Mutex::new(Vec::new());

/// How slow work tells of its progress and learns that it should stop.
#[derive(Debug, Default)]
pub struct Watch {
    stop: AtomicBool,
    progress: AtomicU32,
    has_ended: AtomicBool,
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
    thread: Option<Thread>,
    result: mpsc::Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which should look at its [`Watch`] often.
    pub fn start(work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let (shared, (sender, result)) = (Arc::clone(&watch), mpsc::channel());
        let builder =
            std::thread::Builder::new().name("xiangqi job".into()).stack_size(STACK_BYTES);
        let spawned = builder.spawn(move || {
            // After a panic there is no result, and whoever waits for one must still go on.
            if let Ok(value) = catch_unwind(AssertUnwindSafe(|| work(&shared))) {
                _ = sender.send(value);
            }
            shared.has_ended.store(true, Ordering::Release);
        });
        let thread = spawned.as_ref().ok().map(|handle| handle.thread().clone());
        let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|(_, handle)| !handle.is_finished());
        threads.extend(spawned.ok().map(|handle| (Arc::clone(&watch), handle)));
        Self { watch, thread, result }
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
        self.thread.is_none() || self.watch.has_ended.load(Ordering::Acquire)
    }

    /// Waits for the result. There is none if the system would not run the thread.
    pub fn finish(self) -> Option<T> {
        self.result.recv().ok()
    }

    /// For work that parks its thread while it has nothing to do.
    pub fn wake(&self) {
        if let Some(thread) = &self.thread {
            thread.unpark();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Stops every job, and waits until its thread has ended. A library must do so before its code is
/// unloaded.
pub fn end_all_jobs() {
    // The lock is not held while waiting, since a job may start another as it ends.
    loop {
        let threads = std::mem::take(&mut *THREADS.lock().unwrap_or_else(PoisonError::into_inner));
        if threads.is_empty() {
            return;
        }
        for (watch, handle) in &threads {
            watch.stop.store(true, Ordering::Relaxed);
            handle.thread().unpark();
        }
        for (_, handle) in threads {
            _ = handle.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work_and_does_not_wait_for_it() {
        let ((release, released), (tell, told)) = (mpsc::channel(), mpsc::channel());
        drop(Job::start(move |watch| {
            released.recv().unwrap();
            tell.send(watch.is_stopped()).unwrap();
        }));
        release.send(()).unwrap();
        assert_eq!(told.recv(), Ok(true));
    }

    #[test]
    fn a_job_that_panics_ends_without_a_result() {
        let job = Job::start(|_| -> u8 { std::panic::resume_unwind(Box::new(())) });
        while !job.is_finished() {
            std::thread::yield_now();
        }
        assert_eq!(job.finish(), None);
    }
}
