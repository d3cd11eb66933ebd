//! Lessons, puzzles, endings and drills on a [`Board`](xiangqi_play::Board), and the [`Progress`]
//! through them.

mod catalogue;
mod exercises;
mod goal;
mod judge;
mod lesson;
mod progress;
mod puzzle;
mod solving;
mod tutor;

pub use catalogue::Listed;
pub use exercises::{Ending, Exercise, Feedback};
pub use goal::Goal;
pub use judge::Verdict;
pub use lesson::Lesson;
pub use progress::Progress;
pub use puzzle::{Attempt, Puzzle, composition_id};
pub use tutor::{Remark, Tutor};
