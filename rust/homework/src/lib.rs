//! Homework that needs no server.
//!
//! A teacher sends a [`Homework`] as a short text. The pupil's tries are noted in it, and it comes
//! back with a name on it. [`Marks`] puts those results side by side.
//!
//! ```
//! use xiangqi_homework::{Homework, Marks};
//!
//! let record = xiangqi_records::Record::new("3k5/9/9/9/9/9/9/9/R8/4K4 w".parse()?);
//! let sent = Homework::of("Week 3", &[record])?.to_text();
//!
//! let mut work = Homework::read(&sent)?;
//! work.note_solved(0);
//! let result = work.signed("Ann").to_text();
//!
//! let mut marks = Marks::default();
//! assert_eq!(marks.add(&[result]), [Ok(())]);
//! assert_eq!(marks.results()[0].solved(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod homework;
mod marks;
mod text;

pub use homework::{Homework, HomeworkError, MOST_PROBLEMS, Problem};
pub use marks::{Marks, Refusal};
pub use text::MOST_BYTES;
