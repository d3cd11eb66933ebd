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

mod engines;
mod game;
mod input;
mod job;
mod learn;
mod library;
mod nearby;
mod network;
mod rebuildable;
mod storage;
mod study;

pub use engines::Program;
pub use game::board::{Board, Event, Marks};
pub use game::choices::Choices;
pub use game::clock::TimeControl;
pub use game::handicap::handicap_start;
pub use game::opponents::Proposal;
pub use game::rematch::NextStep;
pub use game::table::{Player, Seats, Table};
pub use input::diagram::{Diagram, Tool};
pub use input::hand::{Hand, Input};
pub use input::layout::{Layout, Point};
pub use input::lineup::{Lineup, Placed};
pub use job::{Job, Watch};
pub use learn::catalogue::Listed;
pub use learn::exercises::{Ending, Exercise, Feedback};
pub use learn::goal::Goal;
pub use learn::judge::Verdict;
pub use learn::lesson::Lesson;
pub use learn::puzzle::{Attempt, Puzzle};
pub use learn::tutor::{Remark, Tutor};
pub use library::{Fetched, Finished, GameList, Librarian, Library, Listing, Opened};
pub use nearby::interfaces::Interface;
pub use nearby::search::HostSearch;
pub use network::address::Address;
pub use network::advert::{Advert, Seeker};
pub use network::protocol::{Offer, Trouble};
pub use network::session::{Outgoing, Phase, Session};
pub use rebuildable::Rebuildable;
pub use storage::files::write_atomically;
pub use storage::notice::Notice;
pub use storage::store::Store;
pub use storage::studies::StudyHome;
pub use study::analyst::{Analyst, News};
pub use study::bare::bare_position;
pub use study::cursor::Study;
pub use study::merging::MergeError;
pub use study::outline::{OutlineRow, outline};
pub use study::review::{Review, Reviewed};
pub use study::tablebase::Finding;
pub use xiangqi_coach::{Lapse, Mate};
pub use xiangqi_library::{Problem, Source};
