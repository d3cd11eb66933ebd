//! Lessons, puzzles and exercises.

pub(crate) mod catalogue;
pub(crate) mod exercises;
pub(crate) mod goal;
pub(crate) mod judge;
pub(crate) mod lesson;
pub(crate) mod puzzle;
mod solving;
pub(crate) mod tutor;
