//! The Xiangqi app without a screen.
//!
//! A [`Store`] is the app's folder, with the settings, the progress and the game being played. A
//! [`Librarian`] works on the library in it. A [`Study`] is a record on the analysis board, which an
//! [`Analyst`] and a [`Review`] look into. Only opening, flushing and dropping a store
//! wait for the disk.

mod library;
mod links;
mod playing;
mod settings;
mod storage;
mod store;
mod study;

pub use library::{Book, Fetched, GameList, Librarian, Opened, StudyHome};
pub use links::link::{LONGEST_LINK, Link, LinkError, LinkKind};
pub use links::slow_game::{Arrival, SlowGame, SlowGameError};
pub use playing::live_coach::{Hint, LiveCoach, advise};
pub use playing::rating::{is_rated, would_be_lost};
pub use settings::*;
pub use storage::files::write_atomically;
pub use storage::notice::Notice;
pub use storage::players::{MOST_PLAYERS, PlayerId};
pub use storage::saved_game::UnfinishedGame;
pub use storage::session_file::SessionFile;
pub use store::Store;
pub use store::backup::{Backup, Restore, RestoreError, Restored};
pub use store::next_game::NextStep;
pub use store::players::{PlayerCard, RemovalError};
pub use study::analyst::{Analyst, News};
pub use study::bare::bare_position;
pub use study::cursor::Study;
pub use study::habits::{Habits, RecurringMistake, RecurringOpening, Slip};
pub use study::merging::MergeError;
pub use study::outline::{OutlineRow, outline};
pub use study::own_side::{named_side, own_side};
pub use study::review::{Review, Reviewed};
pub use study::tablebase::EndgameValue;
