//! Lessons and puzzles.

pub(crate) mod goal;
pub(crate) mod judge;
pub(crate) mod puzzle;
