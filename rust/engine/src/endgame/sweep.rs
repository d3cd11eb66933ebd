//! Goes through a table's numbers in blocks, on every core.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Positions that share a mark which says whether any of them needs a look.
pub(super) const BLOCK: usize = 256;
/// The blocks that a thread takes at a time, and between reports of progress.
const BATCH: usize = 256;

pub(super) struct Sweeper<'a> {
    count: usize,
    threads: usize,
    /// Hears the share of the whole that is done, and gives up by saying no.
    go_on: &'a mut dyn FnMut(f32) -> bool,
}

impl<'a> Sweeper<'a> {
    pub(super) fn new(count: usize, go_on: &'a mut dyn FnMut(f32) -> bool) -> Self {
        // A browser has only the few workers that the page started with.
        let cores = match cfg!(target_family = "wasm") {
            true => 1,
            false => thread::available_parallelism().map_or(1, NonZero::get),
        };
        Self { count, threads: cores.min(count / (4 * BATCH * BLOCK)).max(1), go_on }
    }

    /// Calls `work` with each block and its numbers, while the whole goes through `shares`.
    pub(super) fn sweep(
        &mut self,
        shares: Range<f32>,
        work: impl Fn(usize, Range<usize>) + Sync,
    ) -> Option<()> {
        let (count, next) = (self.count, AtomicUsize::new(0));
        let blocks = count.div_ceil(BLOCK);
        let take_batch = || {
            let first = next.fetch_add(BATCH, Ordering::Relaxed);
            for block in first..blocks.min(first + BATCH) {
                work(block, block * BLOCK..count.min((block + 1) * BLOCK));
            }
            (first < blocks).then_some(first)
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // This thread does the work of any that cannot be started.
                _ = thread::Builder::new().spawn_scoped(scope, || while take_batch().is_some() {});
            }
            while let Some(first) = take_batch() {
                let part = (shares.end - shares.start) * first as f32 / blocks as f32;
                if !(self.go_on)(shares.start + part) {
                    next.store(blocks, Ordering::Relaxed);
                    return None;
                }
            }
            Some(())
        })
    }
}
