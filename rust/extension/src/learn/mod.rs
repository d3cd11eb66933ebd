//! Lessons, puzzles and exercises, and the progress through them.

mod exercise;
mod lesson;
pub(crate) mod progress;
pub(crate) mod puzzle;
