//! One Xiangqi board without a screen.
//!
//! A front end feeds a [`Board`] input and the time, and draws what it is told. A side is played by
//! a person, an engine, a script or, through a [`Session`], another device. Nothing here uses files.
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
mod nearby;
mod network;

pub use engines::{EngineChoice, EngineEvent, EngineRunner, Program};
pub use game::board::{Board, Event, Marks};
pub use game::clock::TimeControl;
pub use game::handicap::Handicap;
pub use game::id::PlayedGameId;
pub use game::opponents::Proposal;
pub use game::saved_game::{GAME_ID_TAG, is_begun};
pub use game::table::{Player, Seats, Table};
pub use input::diagram::{Diagram, Tool};
pub use input::hand::{Hand, Input};
pub use input::layout::{Layout, Point};
pub use input::lineup::{Lineup, Placed};
pub use job::{Job, Watch, end_all_jobs};
pub use nearby::interfaces::Interface;
pub use nearby::search::HostSearch;
pub use network::address::Address;
pub use network::advert::{Advert, Seeker};
pub use network::protocol::{Offer, Trouble};
pub use network::session::{Outgoing, Phase, Session};
