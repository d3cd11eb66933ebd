//! Lessons, puzzles and exercises, and the progress through them.

mod exercise;
mod lesson;
mod progress;
pub(crate) mod puzzle;
