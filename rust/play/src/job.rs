//! Slow work on a thread of its own, so that the board never freezes. Searches, reading and saving
//! all run this way.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread::JoinHandle;

/// The engine's search needs more than the default on phones.
const STACK_BYTES: usize = 8 << 20;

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

    pub(crate) fn report(&self, progress: f32) {
        self.progress.store(progress.to_bits(), Ordering::Relaxed);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub(crate) fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }
}

/// Work under way. Dropping it stops the work and waits for the thread.
#[derive(Debug)]
pub struct Job<T> {
    watch: Arc<Watch>,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which should look at its [`Watch`] often.
    pub fn start(work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        let builder =
            std::thread::Builder::new().name("xiangqi job".into()).stack_size(STACK_BYTES);
        Self { watch, thread: builder.spawn(move || work(&shared)).ok() }
    }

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
        self.thread.take()?.join().ok()
    }
}

impl<T> Job<T> {
    /// For work that parks its thread while it has nothing to do.
    pub(crate) fn wake(&self) {
        self.thread.iter().for_each(|thread| thread.thread().unpark());
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.stop.store(true, Ordering::Relaxed);
        self.wake();
        _ = self.thread.take().map(JoinHandle::join);
    }
}
