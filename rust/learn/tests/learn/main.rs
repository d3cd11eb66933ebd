//! Lessons, puzzles and exercises, played on a board.

mod exercises;
mod judging;
mod learning;
