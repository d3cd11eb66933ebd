//! A Xiangqi application without a screen.
//!
//! A front end feeds a [`Board`] input and the time, and draws what it is told. Around the board
//! are a [`Study`] of a record, an [`Analyst`], a [`Review`], [`Puzzle`]s, and a [`Store`] and
//! [`Library`] on disk.
//!
//! ```
//! use std::time::Instant;
//! use xiangqi_play::{Board, Event, Input, Layout};
//!
//! let (mut board, layout) = (Board::default(), Layout::new([930.0, 1070.0], false));
//! for square in ["h2", "e2"] {
//!     let point = layout.point(square.parse()?);
//!     board.input(Input::Press(point), &layout, Instant::now());
//!     board.input(Input::Release(point), &layout, Instant::now());
//! }
//! assert_eq!(board.next_event(), Some(Event::Moved("h2e2".parse()?)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod board;
mod clock;
mod diagram;
mod engines;
mod hand;
mod handicap;
mod job;
mod layout;
mod library;
mod lineup;
mod puzzle;
mod review;
mod saved_game;
mod store;
mod study;
mod table;
mod thinker;

pub use analyst::{Analyst, News};
pub use board::{Board, Event, Marks};
pub use clock::TimeControl;
pub use diagram::{Diagram, Tool};
pub use engines::Program;
pub use hand::{Hand, Input};
pub use handicap::handicap_start;
pub use job::{Job, Watch};
pub use layout::{Layout, Point};
pub use library::{Finished, Library, Listing, Problem, Source};
pub use lineup::{Lineup, Placed};
pub use puzzle::{Attempt, Goal, Puzzle, Verdict};
pub use review::{Lapse, Review, Reviewed};
pub use store::{Notice, Store, write_atomically};
pub use study::Study;
pub use table::{Player, Seats, Table};
