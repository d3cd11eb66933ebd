//! Lessons, puzzles and exercises, played on a board.

mod exercises;
mod lessons;
mod pupil;
mod puzzles;
