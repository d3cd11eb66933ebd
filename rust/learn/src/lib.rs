//! Lessons, puzzles, endings and drills on a [`Board`](xiangqi_play::Board), and the [`Progress`]
//! through them.
//!
//! Start with [`Exercise`], the loop that runs them all. What differs between them is in `tasks`.

mod catalogue;
mod ending_idea;
mod exercise;
mod judge;
mod lesson;
mod progress;
mod puzzle;
mod task;
mod tasks;
mod verdict;

pub use ending_idea::EndingIdea;
pub use exercise::Exercise;
pub use lesson::{EndgameLesson, Lesson};
pub use progress::{Progress, Tally};
pub use puzzle::{Goal, Puzzle, composition_id};
pub use verdict::{Miss, Verdict};
