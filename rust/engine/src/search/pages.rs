//! Large memory pages, with which a look-up in the table seldom waits for an address's translation.
#![allow(unsafe_code, reason = "a system call")]

use std::mem::MaybeUninit;

const LARGE_PAGE: usize = 2 << 20;

/// Linux may decline, which does no harm. It must be asked before the memory is first written.
pub(super) fn ask_for_large<T>(room: &mut [MaybeUninit<T>]) {
    let start = room.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(LARGE_PAGE);
    let length = size_of_val(room).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `room`, and this advice changes nothing in it.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
